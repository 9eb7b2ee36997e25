package io.maskwright.core.masking;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.schema.ValueKind;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A masker under the tests' fixed key, taking and giving strings. */
record Column(Mask mask, Shape shape) {
    static final MaskingKey KEY = MaskingKey.parse("000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f");

    static Column of(String algorithm) {
        return of(algorithm, Map.of());
    }

    static Column of(String algorithm, Map<String, String> parameters) {
        return new Column(Algorithms.resolve(algorithm, parameters, null), Shape.of(ValueKind.TEXT));
    }

    /** The names and values of parameters take turns. */
    static Column with(String algorithm, String... parameters) {
        return of(
                algorithm,
                IntStream.range(0, parameters.length / 2)
                        .boxed()
                        .collect(toMap(i -> parameters[2 * i], i -> parameters[2 * i + 1])));
    }

    /** Distinct values, from a fixed seed. */
    static List<String> sample(int count, Function<Random, String> generator) {
        Random random = new Random(42);
        return Stream.generate(() -> generator.apply(random))
                .limit(count)
                .distinct()
                .toList();
    }

    static String draw(Random random, String characters, int length) {
        int[] codePoints = characters.codePoints().toArray();
        return new String(
                random.ints(length, 0, codePoints.length)
                        .map(i -> codePoints[i])
                        .toArray(),
                0,
                length);
    }

    static String digits(Random random, int length) {
        return draw(random, "0123456789", length);
    }

    /** The text with each ASCII digit as 9 and each ASCII letter as A or a. */
    static String layout(String text) {
        char[] layout = text.toCharArray();
        for (int i = 0; i < layout.length; i++) {
            char code = layout[i];
            if (code < 0x80 && Character.isLetterOrDigit(code)) {
                layout[i] = Character.isDigit(code) ? '9' : Character.isUpperCase(code) ? 'A' : 'a';
            }
        }
        return new String(layout);
    }

    Column ofKind(ValueKind kind) {
        return new Column(mask, Shape.of(kind));
    }

    Column ofLength(int maxLength) {
        return new Column(mask, new Shape(shape.kind(), maxLength, shape.charset()));
    }

    Masker masker() {
        return Algorithms.of(mask).masker(KEY, mask, shape);
    }

    String apply(String value) {
        return apply(List.of(value)).get(0);
    }

    List<String> apply(List<String> values) {
        return apply(KEY, values);
    }

    List<String> apply(MaskingKey key, List<String> values) {
        Values masked = Algorithms.of(mask).masker(key, mask, shape).mask(Values.of(values));
        return IntStream.range(0, masked.count()).mapToObj(masked::text).toList();
    }

    /** Asserts that each value changes and that the function gives the same for it and its result. */
    List<String> assertChangesButKeeps(List<String> values, Function<String, ?> kept) {
        List<String> masked = apply(values);
        assertThat(masked).hasSameSizeAs(values);
        assertThat(IntStream.range(0, values.size())
                        .filter(i -> masked.get(i).equalsIgnoreCase(values.get(i))
                                || !kept.apply(masked.get(i)).equals(kept.apply(values.get(i))))
                        .mapToObj(i -> values.get(i) + " masked as " + masked.get(i))
                        .limit(5))
                .isEmpty();
        return masked;
    }

    /** As {@link #assertChangesButKeeps}, and no two of the distinct values get the same result. */
    void assertOneToOne(List<String> values, Function<String, ?> kept) {
        assertThat(new HashSet<>(assertChangesButKeeps(values, kept)).size()).isEqualTo(values.size());
    }

    void assertRejects(String value) {
        assertThatThrownBy(() -> apply(List.of("", value))).isInstanceOfSatisfying(NonConformantValue.class, e -> {
            assertThat(e.index()).isEqualTo(1);
            assertThat(e.getMessage()).doesNotContain(value);
        });
    }
}
