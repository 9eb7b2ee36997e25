package io.maskwright.ui.inventory;

import io.maskwright.ui.kit.Notice;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Tone;
import io.maskwright.ui.kit.Wording;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** What the review has to tell: a notice that stays until it is dismissed, and a word on the last step. */
final class Notices {
    /** A notice, with the text's key of the button that runs discovery where that is the fix. */
    record Posted(Notice notice, Optional<String> discoverKey) {}

    private final ObjectProperty<Posted> posted = new SimpleObjectProperty<>();
    private final StringProperty status = new SimpleStringProperty("");

    /** Holds null while there is none. */
    ObservableValue<Posted> posted() {
        return posted;
    }

    ObservableValue<String> status() {
        return status;
    }

    /** A step has worked, so an earlier complaint about a step no longer holds. */
    void done(String text) {
        status.set(text);
        if (posted.get() != null && posted.get().discoverKey().isEmpty()) {
            dismiss();
        }
    }

    void clearStatus() {
        status.set("");
    }

    void post(Tone tone, String titleKey, String text) {
        posted.set(new Posted(new Notice(tone, Texts.get(titleKey), text, ""), Optional.empty()));
    }

    void failed(String titleKey, Throwable failure) {
        post(Tone.WARNING, titleKey, Wording.of(failure));
    }

    void offerDiscovery(String titleKey, String text, String buttonKey) {
        posted.set(new Posted(new Notice(Tone.WARNING, Texts.get(titleKey), text, ""), Optional.of(buttonKey)));
    }

    /** The source has answered and matches, so what was said of it no longer holds. */
    void withdrawOffer() {
        if (posted.get() != null && posted.get().discoverKey().isPresent()) {
            dismiss();
        }
    }

    void dismiss() {
        posted.set(null);
    }
}
