package io.maskwright.ui.library;

import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.problem.Failures;
import io.maskwright.core.problem.FieldProblem;
import io.maskwright.ui.kit.Background;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Tone;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** What a form last asked of core, and how that ended. A failure goes beside the field that it blames, if that is shown. */
public final class Submission {
    private final BooleanProperty busy = new SimpleBooleanProperty();
    private final ObjectProperty<Result> result = new SimpleObjectProperty<>();
    private final ObjectProperty<FieldProblem> fieldProblem = new SimpleObjectProperty<>();
    private final Set<String> fields = new HashSet<>();
    private Cancellation running = new Cancellation();

    public record Result(Tone tone, String text) {}

    public ObservableValue<Boolean> busy() {
        return busy;
    }

    /** Holds null while there is nothing to say. */
    public ObservableValue<Result> result() {
        return result;
    }

    /** What is wrong with a field, or nothing. */
    public ObservableValue<String> error(String field) {
        fields.add(field);
        return fieldProblem.map(problem -> problem.field().equals(field) ? problem.getMessage() : "");
    }

    /** Runs the work in the background. Work that was cancelled, or overtaken by later work, is not heard of again. */
    public <T> void run(Function<Cancellation, T> work, Consumer<T> onDone) {
        cancel();
        clear();
        Cancellation own = new Cancellation();
        running = own;
        busy.set(true);
        Background.run(
                () -> work.apply(own),
                value -> finish(own, () -> onDone.accept(value)),
                failure -> finish(own, () -> fail(failure)));
    }

    /** For a change that cannot be cancelled. A second click while it runs does nothing. */
    public void change(Runnable work, Runnable onDone) {
        change(
                () -> {
                    work.run();
                    return true;
                },
                done -> onDone.run());
    }

    public <T> void change(Supplier<T> work, Consumer<T> onDone) {
        if (!busy.get()) {
            run(unused -> work.get(), onDone);
        }
    }

    public void cancel() {
        running.cancel();
        busy.set(false);
    }

    public void succeed(String text) {
        result.set(new Result(Tone.SUCCESS, text));
    }

    public void fail(Throwable failure) {
        if (failure instanceof FieldProblem problem && fields.contains(problem.field())) {
            fieldProblem.set(problem);
            result.set(new Result(Tone.DANGER, Texts.get("library.marked")));
        } else {
            result.set(new Result(Tone.DANGER, Failures.describe(failure)));
        }
    }

    public void clear() {
        result.set(null);
        fieldProblem.set(null);
    }

    private void finish(Cancellation own, Runnable report) {
        if (!own.isRequested()) {
            busy.set(false);
            report.run();
        }
    }
}
