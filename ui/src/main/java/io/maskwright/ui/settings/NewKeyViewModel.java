package io.maskwright.ui.settings;

import io.maskwright.core.problem.FieldProblem;
import io.maskwright.core.secrets.KeyBackup;
import io.maskwright.core.secrets.KeyInfo;
import io.maskwright.core.secrets.MaskingKeys;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.library.Submission;
import java.nio.file.Path;
import java.util.function.Consumer;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** The two ways to a further key: a colleague's file, or a new random one. */
final class NewKeyViewModel {
    final StringProperty file = new SimpleStringProperty("");
    final StringProperty passphrase = new SimpleStringProperty("");
    final StringProperty name = new SimpleStringProperty("");
    final Submission importing = new Submission();
    final Submission creating = new Submission();

    private final MaskingKeys keys;
    private final Consumer<KeyInfo> onAdded;

    NewKeyViewModel(MaskingKeys keys, Consumer<KeyInfo> onAdded) {
        this.keys = keys;
        this.onAdded = onAdded;
        file.subscribe((before, now) -> importing.clear());
        passphrase.subscribe((before, now) -> importing.clear());
        name.subscribe((before, now) -> creating.clear());
    }

    void importKey() {
        String path = file.get().strip();
        String words = passphrase.get();
        if (path.isEmpty()) {
            importing.fail(new FieldProblem(KeyBackup.FILE_FIELD, Texts.get("settings.keys.file.missing")));
        } else {
            importing.change(() -> keys.importFrom(Path.of(path), words), onAdded);
        }
    }

    void create() {
        String typed = name.get();
        creating.change(() -> keys.create(typed), onAdded);
    }
}
