package io.maskwright.app.cli;

import static java.util.stream.Collectors.joining;

import io.maskwright.app.terminal.Words;
import io.maskwright.core.problem.Finding;
import java.util.Comparator;
import java.util.List;

/** Words the results of the pre-checks. */
final class FindingsText {
    private static final int LABEL_WIDTH = 9;

    private FindingsText() {}

    /** Failures come last, where the eye lands. */
    static String list(List<Finding> findings) {
        return findings.stream()
                .sorted(Comparator.comparing(Finding::severity))
                .map(FindingsText::line)
                .collect(joining("\n"));
    }

    static String refusal(List<Finding> findings) {
        return "Refused. Nothing was written.\n"
                + list(findings.stream().filter(Finding::failed).toList());
    }

    private static String line(Finding finding) {
        String label = Words.of(finding.severity());
        return label + " ".repeat(LABEL_WIDTH - label.length()) + finding.check() + ": "
                + finding.message().replace("\n", "\n" + " ".repeat(LABEL_WIDTH));
    }
}
