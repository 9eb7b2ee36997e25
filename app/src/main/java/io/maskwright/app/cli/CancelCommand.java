package io.maskwright.app.cli;

import io.maskwright.app.json.ExecutionJson;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Executions;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "cancel", description = "Stops a running execution, and waits until it has stopped.")
final class CancelCommand implements Subcommand {
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(50);

    /** A run answers within two seconds, unless its process is suspended. */
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    @Parameters(paramLabel = "ID", description = "The execution.")
    long id;

    @Override
    public int execute(Context context) {
        context.maskwright().cancel(id);
        Execution execution = awaitEnd(context.maskwright().executions());
        return context.answer(() -> ExecutionJson.of(execution), () -> ExecutionText.outcome(execution));
    }

    private Execution awaitEnd(Executions executions) {
        for (long look = 0; look < PATIENCE.dividedBy(BETWEEN_LOOKS); look++) {
            Execution execution = executions.get(id);
            if (!execution.status().active()) {
                return execution;
            }
            LockSupport.parkNanos(BETWEEN_LOOKS.toNanos());
        }
        throw new MaskwrightException(
                "Execution " + id + " was asked to stop, but its process does not answer. Resume or end that process.");
    }
}
