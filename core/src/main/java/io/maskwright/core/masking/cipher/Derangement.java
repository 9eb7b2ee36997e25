package io.maskwright.core.masking.cipher;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keyed permutations of the numbers below a size, with no fixed point: add numbers, {@link #run}, then read each {@link
 * #result}. The size and the tweak select the permutation. A size of 1 gives the number back.
 */
public final class Derangement {
    /** How many numbers one run takes. */
    public static final int CAPACITY = 256;

    private static final long FF1_MIN_SIZE = 1_000_000;
    /** The attacks that rule out FF1 on small domains need data that grows exponentially with the rounds. */
    private static final int SMALL_DOMAIN_ROUNDS = 30;

    private final Keys keys;
    private final long[] results = new long[CAPACITY];
    /** For each ticket, the cycle that holds its result, if any. */
    private final @Nullable Permutation[] cycles = new Permutation[CAPACITY];

    private @Nullable Crossing crossing;
    private @Nullable Permutation cycle;
    private @Nullable Permutation smallCycle;
    private int count;

    public Derangement(Keys keys) {
        // Derived now, whether or not a value needs them: an engine gets only the keys that making a masker derives.
        Map<String, byte[]> derived =
                Stream.of("pairs", "coins", "splice", "cycle", "small-cycle").collect(toMap(use -> use, keys::forUse));
        this.keys = use -> requireNonNull(derived.get(use));
    }

    /**
     * Queues a number whose result is final. The tweak's top bit must not matter.
     *
     * @return the ticket for its result, valid until a number is added after the run
     */
    public int add(long size, long tweak, long value) {
        if (size < 2 * FF1_MIN_SIZE) {
            return addToCycle(size, tweak, value);
        }
        if (crossing == null) {
            crossing = new Crossing(keys, results);
        }
        crossing.add(count, size, tweak, value);
        cycles[count] = null;
        return count++;
    }

    /**
     * Like {@link #add}, but slower, for a permutation that is one cycle. Applying it again until the result lies in
     * some subset then permutes that subset, still with no fixed point.
     */
    public int addToCycle(long size, long tweak, long value) {
        Permutation permutation = size == 1 ? null : cycleFor(size);
        if (permutation != null) {
            permutation.add(count, size, tweak, value);
        }
        cycles[count] = permutation;
        results[count] = value;
        return count++;
    }

    public void run() {
        if (crossing != null) {
            crossing.run();
        }
        if (cycle != null) {
            cycle.run();
        }
        if (smallCycle != null) {
            smallCycle.run();
        }
        count = 0;
    }

    public long result(int ticket) {
        Permutation permutation = cycles[ticket];
        return permutation == null ? results[ticket] : permutation.result(ticket);
    }

    private Permutation cycleFor(long size) {
        if (size < FF1_MIN_SIZE) {
            smallCycle = smallCycle == null ? newCycle("small-cycle", SMALL_DOMAIN_ROUNDS) : smallCycle;
            return smallCycle;
        }
        cycle = cycle == null ? newCycle("cycle", Ff1.STANDARD_ROUNDS) : cycle;
        return cycle;
    }

    private Permutation newCycle(String keyUse, int rounds) {
        return new Permutation(keys.forUse(keyUse), rounds, Permutation.Step.SUCCESSOR, CAPACITY);
    }
}
