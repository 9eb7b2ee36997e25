package io.maskwright.core.problem;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** The job was refused before anything was written. */
public final class Refusal extends MaskwrightException {
    private final List<Finding> findings;

    public Refusal(List<Finding> findings) {
        super(findings.stream().filter(Finding::failed).map(Finding::message).collect(joining("\n")));
        this.findings = List.copyOf(findings);
    }

    public Refusal(String check, String message) {
        this(List.of(Finding.failure(check, message)));
    }

    /** Every finding of the pre-checks, of which at least one failed. */
    public List<Finding> findings() {
        return findings;
    }
}
