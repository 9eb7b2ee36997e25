package io.maskwright.ui.kit;

import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;

/** Asks the same question in the background again and again, and heeds only the answer to the last asking. */
public final class Latest {
    private final ReadOnlyBooleanWrapper waiting = new ReadOnlyBooleanWrapper();
    private long asked;

    public <T> void ask(Supplier<T> question, Consumer<T> onAnswer, Consumer<Throwable> onFailure) {
        long number = ++asked;
        waiting.set(true);
        Background.run(
                question,
                answer -> settle(number, () -> onAnswer.accept(answer)),
                failure -> settle(number, () -> onFailure.accept(failure)));
    }

    /** Drops the answer that is still to come. */
    public void forget() {
        asked++;
        waiting.set(false);
    }

    public ReadOnlyBooleanProperty waiting() {
        return waiting.getReadOnlyProperty();
    }

    private void settle(long number, Runnable outcome) {
        if (number == asked) {
            waiting.set(false);
            outcome.run();
        }
    }
}
