package io.maskwright.ui.settings;

import io.maskwright.core.secrets.WrappingKey;
import io.maskwright.ui.library.Submission;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** Whether the workspace is under a passphrase, and changing that. */
final class ProtectionViewModel {
    final ObjectProperty<WrappingKey.Protection> protection = new SimpleObjectProperty<>();
    final Submission submission = new Submission();
    final NewPassphrase chosen = new NewPassphrase(submission);
    final StringProperty existing = new SimpleStringProperty("");

    private final WrappingKey key;

    ProtectionViewModel(WrappingKey key) {
        this.key = key;
        change(() -> {});
    }

    void protect() {
        chosen.checked().ifPresent(words -> change(() -> key.protect(Optional.of(words))));
    }

    void unprotect() {
        change(() -> key.protect(Optional.empty()));
    }

    void unlock() {
        String words = existing.get();
        change(() -> key.unlock(words));
    }

    private void change(Runnable work) {
        submission.change(
                () -> {
                    work.run();
                    return key.protection();
                },
                now -> {
                    chosen.forget();
                    existing.set("");
                    protection.set(now);
                });
    }
}
