package io.maskwright.ui.kit;

import io.maskwright.core.execution.Maskwright;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** What every screen is given. */
public record Services(Maskwright maskwright, Questions questions, FileDialogs files, Remembered remembered) {
    /** Does the work in the background. If it fails, a dialog under the text of {@code failureKey} says why. */
    public <T> void attempt(String failureKey, Supplier<T> work, Consumer<T> onResult) {
        Background.run(work, onResult, failure -> questions.explain(failureKey, failure));
    }

    public void attempt(String failureKey, Runnable work, Runnable onDone) {
        Background.run(work, onDone, failure -> questions.explain(failureKey, failure));
    }
}
