package io.maskwright.app.cli;

import io.maskwright.app.json.VerificationJson;
import io.maskwright.core.verification.Verification;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "verify", description = "Compares an execution's target with its source. Exits with 1 on a fault.")
final class VerifyCommand implements Subcommand {
    @Parameters(paramLabel = "ID", arity = "0..1", description = "The execution. Default: the latest.")
    @Nullable
    Long id;

    @Override
    public int execute(Context context) {
        Verification verification =
                context.foreground().watch(context.maskwright().verify(id));
        context.output()
                .result(
                        () -> VerificationJson.of(verification),
                        () -> String.join("\n", verification.lines())
                                + (verification.lines().isEmpty() ? "" : "\n\n") + "Execution "
                                + verification.executionId() + ". " + verification.headline());
        return verification.outcome() == Verification.Outcome.FAILED ? ExitStatus.FAILED : ExitStatus.DONE;
    }
}
