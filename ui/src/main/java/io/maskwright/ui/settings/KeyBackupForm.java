package io.maskwright.ui.settings;

import io.maskwright.core.secrets.MaskingKeys;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.library.Submission;
import io.maskwright.ui.library.SubmissionView;
import java.nio.file.Path;
import java.util.function.Consumer;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Writes a masking key to a file, under a passphrase. */
public final class KeyBackupForm extends VBox {
    private final Submission submission = new Submission();
    private final NewPassphrase passphrase = new NewPassphrase(submission);

    /** The key is named by its fingerprint. */
    public KeyBackupForm(Services services, String fingerprint, Consumer<Path> onBackedUp) {
        Runnable backUp = () -> passphrase
                .checked()
                .ifPresent(words -> services.files()
                        .save(Texts.get("settings.keys.backup"), "maskwright-" + fingerprint + ".key")
                        .ifPresent(file ->
                                write(services.maskwright().library().keys(), fingerprint, file, words, onBackedUp)));
        getChildren()
                .addAll(
                        Controls.hint(Texts.get("settings.keys.backup.why")),
                        passphrase.fields(),
                        Layouts.row(
                                Controls.button("settings.keys.export", Feather.UPLOAD, backUp),
                                new SubmissionView(submission)));
        getStyleClass().add("column");
    }

    private void write(MaskingKeys keys, String fingerprint, Path file, String words, Consumer<Path> onBackedUp) {
        submission.change(() -> keys.export(fingerprint, file, words), key -> {
            passphrase.forget();
            submission.succeed(Texts.get("settings.keys.exported", file));
            onBackedUp.accept(file);
        });
    }
}
