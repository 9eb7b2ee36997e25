package io.maskwright.core.masking;

import io.maskwright.core.masking.substitute.HashSubstitution;
import java.util.List;

/** Puts Hash together. */
final class Hash implements Algorithm.Behavior {
    private static final Parameter LENGTH =
            new Parameter("length", "How many hex digits to write; a narrower column gets fewer", 32, 8, 64);
    /** 80 bits, with which a billion values collide less than once in a million runs. */
    private static final int DISTINCT_LENGTH = 20;

    @Override
    public List<Parameter> parameters() {
        return List.of(LENGTH);
    }

    @Override
    public int minLength(Mask mask, Shape shape) {
        return 1;
    }

    @Override
    public boolean crowded(Mask mask, Shape shape) {
        return length(mask, shape) < DISTINCT_LENGTH;
    }

    @Override
    public Masker masker(MaskingKey key, Mask mask, Shape shape) {
        return SubstitutingMasker.distinct(
                new HashSubstitution(new AlgorithmKeys(key, "Hash/1"), length(mask, shape)),
                shape.maxLength(),
                "is not text");
    }

    private static int length(Mask mask, Shape shape) {
        return Math.min(LENGTH.valueIn(mask), shape.maxLength());
    }
}
