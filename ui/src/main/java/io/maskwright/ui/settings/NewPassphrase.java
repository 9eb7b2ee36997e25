package io.maskwright.ui.settings;

import io.maskwright.core.problem.FieldProblem;
import io.maskwright.core.secrets.Passphrases;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.library.Inputs;
import io.maskwright.ui.library.Submission;
import java.util.Optional;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;

/** A passphrase that she chooses, typed twice since nobody can see or recover it. */
final class NewPassphrase {
    private static final String AGAIN_FIELD = "again";

    private final StringProperty first = new SimpleStringProperty("");
    private final StringProperty again = new SimpleStringProperty("");
    private final Submission submission;

    NewPassphrase(Submission submission) {
        this.submission = submission;
        first.subscribe((before, now) -> submission.clear());
        again.subscribe((before, now) -> submission.clear());
    }

    Node fields() {
        return Layouts.halves(
                Inputs.secret("settings.passphrase", first)
                        .hint(Texts.get("settings.passphrase.hint", Passphrases.SHORTEST))
                        .error(submission.error(Passphrases.FIELD)),
                Inputs.secret("settings.again", again).error(submission.error(AGAIN_FIELD)));
    }

    /** Empty if it is too short or the two differ, which is then marked. */
    Optional<String> checked() {
        try {
            Passphrases.requireStrong(first.get());
            if (!first.get().equals(again.get())) {
                throw new FieldProblem(AGAIN_FIELD, Texts.get("settings.again.differs"));
            }
            return Optional.of(first.get());
        } catch (FieldProblem problem) {
            submission.fail(problem);
            return Optional.empty();
        }
    }

    void forget() {
        first.set("");
        again.set("");
    }
}
