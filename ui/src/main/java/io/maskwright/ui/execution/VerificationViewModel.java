package io.maskwright.ui.execution;

import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.execution.VerifyRun;
import io.maskwright.core.verification.Verification;
import io.maskwright.ui.kit.Latest;
import io.maskwright.ui.kit.Notice;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Tone;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The latest verification of the execution on the screen, and one that the user has asked for. */
final class VerificationViewModel {
    private final Services services;
    private final ObjectProperty<Verification> latest = new SimpleObjectProperty<>();
    private final ObjectProperty<Notice> failure = new SimpleObjectProperty<>();
    private final StringProperty activity = new SimpleStringProperty("");
    private final Latest reading = new Latest();
    private final Latest verifying = new Latest();
    private volatile @Nullable VerifyRun running;
    private volatile boolean stopped;

    VerificationViewModel(Services services) {
        this.services = services;
    }

    static Tone tone(Verification verification) {
        return switch (verification.outcome()) {
            case PASSED -> verification.warnings().isEmpty() ? Tone.SUCCESS : Tone.WARNING;
            case NOT_COMPARABLE -> Tone.WARNING;
            case FAILED -> Tone.DANGER;
        };
    }

    /** Catches up with the record, to which another process may have added. */
    void read(long id) {
        if (!reading.waiting().get() && !verifying.waiting().get()) {
            reading.ask(
                    () -> services.maskwright().verification(id),
                    found -> latest.set(found.orElse(null)),
                    this::failed);
        }
    }

    /** For a target that is about to change. */
    void forget() {
        cancel();
        reading.forget();
        verifying.forget();
        latest.set(null);
        failure.set(null);
    }

    void verify(long id) {
        reading.forget();
        failure.set(null);
        running = null;
        stopped = false;
        poll();
        verifying.ask(
                () -> {
                    VerifyRun prepared = services.maskwright().verify(id);
                    running = prepared;
                    if (stopped) {
                        prepared.cancel();
                    }
                    return prepared.execute();
                },
                latest::set,
                this::failed);
    }

    void cancel() {
        stopped = true;
        Optional.ofNullable(running).ifPresent(VerifyRun::cancel);
    }

    void poll() {
        activity.set(Optional.ofNullable(running)
                .map(run -> run.progress().activity())
                .orElse(Texts.get("execution.activity.checking")));
    }

    /** Holds null if there is none. */
    ObservableValue<Verification> latest() {
        return latest;
    }

    ObservableValue<Boolean> busy() {
        return verifying.waiting();
    }

    ObservableValue<String> activity() {
        return activity;
    }

    ObservableValue<Notice> failure() {
        return failure;
    }

    private void failed(Throwable cause) {
        if (!(cause instanceof Cancellation.Cancelled)) {
            failure.set(Notice.of(Texts.get("execution.verify.failed"), cause));
        }
    }
}
