package io.maskwright.app.cli;

import static java.util.stream.Collectors.joining;

import io.maskwright.app.json.VerificationJson;
import io.maskwright.core.execution.VerifyRun;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.Job;
import io.maskwright.core.verification.Verification;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "verify", description = "Compares an execution's target with its source. Exits with 1 on a fault.")
final class VerifyCommand implements Subcommand {
    @Parameters(paramLabel = "ID", arity = "0..1", description = "The execution. Default: the latest.")
    @Nullable
    Long id;

    @Option(
            names = "--source-password-from",
            paramLabel = "FROM",
            description = "Where the job has none: env:NAME, file:PATH or secret:NAME.")
    @Nullable
    String sourcePasswordFrom;

    @Option(names = "--target-password-from", paramLabel = "FROM", description = "The same for the target.")
    @Nullable
    String targetPasswordFrom;

    @Override
    public int execute(Context context) {
        VerifyRun verifying = context.maskwright()
                .verify(
                        id,
                        own -> new Job.Endpoints(
                                login("source", own.source(), sourcePasswordFrom),
                                login("target", own.target(), targetPasswordFrom)));
        Verification verification = context.foreground().watch(verifying);
        context.output().result(() -> VerificationJson.of(verification), () -> text(verification));
        return verification.outcome() == Verification.Outcome.FAILED ? ExitStatus.FAILED : ExitStatus.DONE;
    }

    private static Endpoint login(String side, Endpoint own, @Nullable String passwordFrom) {
        return passwordFrom == null ? own : own.withPasswordFrom(DatabaseOptions.reference(side, passwordFrom));
    }

    private static String text(Verification verification) {
        String lines = verification.lines().stream().map(line -> line + "\n").collect(joining());
        return lines + (lines.isEmpty() ? "" : "\n") + "Execution " + verification.executionId() + ". "
                + verification.headline();
    }
}
