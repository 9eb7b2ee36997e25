package io.maskwright.core.discovery;

import java.util.List;

/** The belief that a column holds a domain's data, with the sentences that say why. */
record Suspicion(Domain domain, double confidence, List<String> evidence) {
    private static final double SURE = 0.75;

    Suspicion {
        confidence = Math.round(confidence * 100) / 100.0;
        evidence = List.copyOf(evidence);
    }

    ColumnProfile.Verdict verdict() {
        return confidence >= SURE ? ColumnProfile.Verdict.SENSITIVE : ColumnProfile.Verdict.DOUBTFUL;
    }
}
