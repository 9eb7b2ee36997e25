package io.maskwright.app.cli;

import io.maskwright.core.job.JobFile;
import io.maskwright.core.problem.Counted;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.problem.Refusal;
import java.util.Comparator;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "check", description = "Runs a job's pre-checks, and writes nothing.")
final class CheckCommand implements Subcommand {
    /** @param status the worst of the findings */
    record CheckJson(Finding.Severity status, List<Finding> findings) {}

    @Mixin
    JobArguments job = new JobArguments();

    @Option(names = "--scan", description = "Also reads every row, and counts the values that do not conform.")
    boolean scan;

    @Override
    public int execute(Context context) {
        List<Finding> findings = findings(context);
        Finding.Severity worst = findings.stream()
                .map(Finding::severity)
                .max(Comparator.naturalOrder())
                .orElse(Finding.Severity.PASSED);
        long failed = findings.stream().filter(Finding::failed).count();
        String verdict = failed == 0
                ? "The job can run."
                : "The job cannot run: " + Counted.of(failed, "problem") + " to correct.";
        context.output()
                .result(() -> new CheckJson(worst, findings), () -> FindingsText.list(findings) + "\n\n" + verdict);
        return failed == 0 ? ExitStatus.DONE : ExitStatus.REFUSED;
    }

    /** The faults of the job file are findings like any other. */
    private List<Finding> findings(Context context) {
        try {
            return context.maskwright().check(JobFile.read(context.jobFile(job.file)), job.options(List.of()), scan);
        } catch (Refusal refusal) {
            return refusal.findings();
        }
    }
}
