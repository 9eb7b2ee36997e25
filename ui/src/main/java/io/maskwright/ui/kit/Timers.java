package io.maskwright.ui.kit;

import java.time.Duration;
import java.util.Iterator;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;

/** Spreads the JavaFX thread's work over time. */
public final class Timers {
    private Timers() {}

    /** Runs the action whenever the condition comes to hold, and again and again while it does. */
    public static void repeatWhile(ObservableValue<Boolean> condition, Duration interval, Runnable action) {
        AtomicInteger changes = new AtomicInteger();
        condition.subscribe(holds -> {
            int change = changes.incrementAndGet();
            repeat(() -> holds && changes.get() == change, interval, action);
        });
    }

    /** Unlike a {@code Timeline}, this does not have the toolkit prepare sixty frames a second while it waits. */
    public static void after(Duration delay, Runnable action) {
        CompletableFuture.delayedExecutor(delay.toMillis(), TimeUnit.MILLISECONDS, Platform::runLater)
                .execute(action);
    }

    /** Takes a step before each frame, until it returns false. Clicks and keys are handled between the steps. */
    public static void eachFrame(BooleanSupplier step) {
        new AnimationTimer() {
            @Override
            public void handle(long now) {
                if (!step.getAsBoolean()) {
                    stop();
                }
            }
        }.start();
    }

    /** Gives each step a frame of its own, after the next one. */
    public static void inTurn(Runnable... steps) {
        Iterator<Runnable> left =
                Stream.concat(Stream.<Runnable>of(() -> {}), Stream.of(steps)).iterator();
        eachFrame(() -> {
            left.next().run();
            return left.hasNext();
        });
    }

    private static void repeat(BooleanSupplier wanted, Duration interval, Runnable action) {
        if (wanted.getAsBoolean()) {
            after(interval, () -> repeat(wanted, interval, action));
            action.run();
        }
    }
}
