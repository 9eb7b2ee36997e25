package io.maskwright.core.plan;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.problem.Advice;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.problem.Refusal;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Collects the results of the pre-checks, so that all are reported at once. */
public final class Findings {
    private final Set<Finding> all = new LinkedHashSet<>();

    public void add(Finding finding) {
        all.add(finding);
    }

    public void addAll(Collection<Finding> findings) {
        all.addAll(findings);
    }

    public void fail(String check, String message) {
        add(Finding.failure(check, message));
    }

    public void fail(String check, String message, Advice remedy) {
        add(Finding.failure(check, message, remedy));
    }

    public void warn(String check, String message) {
        add(Finding.warning(check, message));
    }

    /** Records that a check passed, unless it has a failure. */
    public void passUnlessFailed(String check, String message) {
        if (!failed(check)) {
            add(Finding.passed(check, message));
        }
    }

    public boolean failed(String check) {
        return all.stream()
                .anyMatch(finding -> finding.failed() && finding.check().equals(check));
    }

    public boolean failed() {
        return all.stream().anyMatch(Finding::failed);
    }

    public List<Finding> list() {
        return List.copyOf(all);
    }

    public void refuseIfFailed() {
        if (failed()) {
            throw new Refusal(list());
        }
    }

    /** A list of names that stays readable when there are thousands. */
    public static String names(Collection<?> names) {
        int shown = 20;
        return names.stream().limit(shown).map(String::valueOf).collect(joining(", "))
                + (names.size() > shown ? " and " + (names.size() - shown) + " more" : "");
    }
}
