package io.maskwright.core.discovery;

import io.maskwright.core.masking.Mask;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The belief that a column holds a domain's data, with the sentences that say why.
 *
 * @param inside a mask for the parts of the values, which suits them better than the domain's
 */
record Suspicion(
        Domain domain,
        double confidence,
        List<String> evidence,
        @Nullable Mask inside) {
    private static final double SURE = 0.75;

    Suspicion(Domain domain, double confidence, List<String> evidence) {
        this(domain, confidence, evidence, null);
    }

    Suspicion {
        confidence = Math.round(confidence * 100) / 100.0;
        evidence = List.copyOf(evidence);
    }

    Suspicion preferring(Mask mask) {
        return new Suspicion(domain, confidence, evidence, mask);
    }

    ColumnProfile.Verdict verdict() {
        return confidence >= SURE ? ColumnProfile.Verdict.SENSITIVE : ColumnProfile.Verdict.DOUBTFUL;
    }
}
