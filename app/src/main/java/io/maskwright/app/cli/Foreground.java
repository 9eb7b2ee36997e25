package io.maskwright.app.cli;

import io.maskwright.app.json.ExecutionJson;
import io.maskwright.app.terminal.Output;
import io.maskwright.app.terminal.ProgressDisplay;
import io.maskwright.core.execution.Run;
import io.maskwright.core.execution.VerifyRun;
import io.maskwright.core.inventory.DiscoveryWatch;
import io.maskwright.core.verification.Verification;
import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Status;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Executes a run or a discovery while the user watches, and may cancel it. */
final class Foreground {
    private final Output output;
    private volatile @Nullable Runnable stop;

    Foreground(Output output) {
        this.output = output;
    }

    /** Executes the run, prints how it ended, and returns the exit status. */
    int execute(Run run) {
        return conclude(watch(run));
    }

    @SuppressWarnings("try") // The display works until it is closed.
    Execution watch(Run run) {
        stop = run::cancel;
        try (ProgressDisplay unused = new ProgressDisplay(output, run::progress)) {
            return run.execute(output::message);
        }
    }

    @SuppressWarnings("try") // The display works until it is closed.
    Verification watch(VerifyRun verifying) {
        stop = verifying::cancel;
        try (ProgressDisplay unused = new ProgressDisplay(output, verifying::progress)) {
            return verifying.execute();
        }
    }

    @SuppressWarnings("try") // The display works until it is closed.
    <T> T discover(Function<DiscoveryWatch, T> discovery) {
        DiscoveryWatch watch = new DiscoveryWatch();
        stop = watch::cancel;
        try (ProgressDisplay unused = new ProgressDisplay(output, watch)) {
            return discovery.apply(watch);
        }
    }

    /** Announces that a signal will now be heard, and waits for it. */
    void untilStopped(Runnable announce) {
        CompletableFuture<Boolean> stopped = new CompletableFuture<>();
        stop = () -> stopped.complete(true);
        announce.run();
        stopped.join();
    }

    int conclude(Execution execution) {
        output.document(() -> ExecutionJson.of(execution));
        if (execution.status() != Status.SUCCEEDED) {
            output.message(ExecutionText.outcome(execution));
            return ExitStatus.FAILED;
        }
        output.text(() -> ExecutionText.headline(execution));
        return ExitStatus.DONE;
    }

    /** Returns whether there is work to cancel. */
    boolean cancel() {
        Runnable current = stop;
        if (current != null) {
            current.run();
        }
        return current != null;
    }
}
