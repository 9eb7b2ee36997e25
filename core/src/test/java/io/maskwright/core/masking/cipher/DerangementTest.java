package io.maskwright.core.masking.cipher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DerangementTest {
    private final Derangement derangement = new Derangement(use -> Arrays.copyOf(use.getBytes(UTF_8), 16));

    /** The sizes cover small domains, a cycle of standard FF1, and the faster permutation of even and odd sizes. */
    @ParameterizedTest
    @ValueSource(ints = {2, 3, 10, 17, 1000, 65_537, 1_000_000, 2_000_000, 2_000_003})
    void permutesEveryNumberWithNoFixedPoint(int size) {
        int[] images = images(size, 7, false);
        BitSet seen = new BitSet();
        Arrays.stream(images).forEach(seen::set);
        assertThat(seen.nextClearBit(0)).isEqualTo(size);
        assertThat(IntStream.range(0, size).filter(value -> images[value] == value))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 9, 26, 5000})
    void aCycleVisitsEveryNumber(int size) {
        int[] images = images(size, 7, true);
        assertThat(IntStream.iterate(images[0], value -> value != 0, value -> images[value])
                        .count())
                .isEqualTo(size - 1);
    }

    @Test
    void tweaksChooseAmongSmallPermutationsEvenly() {
        Map<String, Integer> counts = new HashMap<>();
        for (int tweak = 0; tweak < 3000; tweak++) {
            counts.merge(Arrays.toString(images(4, tweak, true)), 1, Integer::sum);
        }
        assertThat(counts.values()).hasSize(6).allMatch(count -> count > 420 && count < 580);
    }

    private int[] images(int size, long tweak, boolean cycle) {
        int[] images = new int[size];
        for (int first = 0; first < size; first += Derangement.CAPACITY) {
            int end = Math.min(size, first + Derangement.CAPACITY);
            for (int value = first; value < end; value++) {
                images[value] =
                        cycle ? derangement.addToCycle(size, tweak, value) : derangement.add(size, tweak, value);
            }
            derangement.run();
            for (int value = first; value < end; value++) {
                images[value] = (int) derangement.result(images[value]);
            }
        }
        return images;
    }
}
