package io.maskwright.ui.editor;

import io.maskwright.core.problem.Finding;
import io.maskwright.ui.kit.Texts;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The parts of a job: the wizard's steps, and the tabs of a saved job. */
public enum Step {
    ENGINES("Engines"),
    MOUNT("Mount"),
    CONNECTORS("Connections|Password|Production|Privileges|Target|Target rows|Same database|Space|In place"),
    DATA_SET("Tables and columns|Structure|Tables outside the job|Types|Row security|Subset"),
    INVENTORY(
            "Algorithms|Masks|Decisions|Left in clear|Sample|Scan|Values in the structure|Inventory|Discovery|Approval"),
    RESTARTABILITY("Restartability|Masking key"),
    REVIEW("");

    private final String checks;

    Step(String checks) {
        this.checks = checks;
    }

    /** Where the user mends what a pre-check has found. */
    static Optional<Step> fixing(Finding finding) {
        return Stream.of(values())
                .filter(step -> finding.check().matches(step.checks))
                .findFirst();
    }

    /** Counted from 1. */
    public int number() {
        return List.of(values()).indexOf(this) + 1;
    }

    public String title() {
        return Texts.of("editor.step", this);
    }

    public String purpose() {
        return Texts.of("editor.purpose", this);
    }

    /** For ids. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
