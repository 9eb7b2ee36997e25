package io.maskwright.app.cli;

import io.maskwright.app.json.ColumnJson;
import io.maskwright.core.inventory.Counts;
import io.maskwright.core.inventory.Inventory;
import io.maskwright.core.inventory.Spreadsheets;
import io.maskwright.core.job.Approval;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobDocument;
import io.maskwright.core.plumbing.Shell;
import io.maskwright.core.problem.Counted;
import io.maskwright.core.problem.UsageException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "inventory", description = "Exports a job's inventory to a spreadsheet, or imports it again.")
@SuppressWarnings("NullAway.Init") // The parser sets what is required.
final class InventoryCommand implements Subcommand {
    record ExportJson(String file, Counts counts) {}

    record ImportJson(
            boolean applied,
            List<ColumnJson.Change> changes,
            Counts counts,
            Approval.State approval,
            List<String> warnings) {}

    @Parameters(index = "0", paramLabel = "export|import", description = "Which way the decisions go.")
    String direction;

    @Parameters(index = "1", paramLabel = "JOB", description = "The job file, or a saved job's name.")
    Path jobFile;

    @Parameters(index = "2", paramLabel = "FILE", description = "A .csv or .xlsx file.")
    Path sheet;

    @Option(names = "--dry-run", description = "Shows what an import would change, and changes nothing.")
    boolean dryRun;

    @Override
    public int execute(Context context) {
        switch (direction) {
            case "export" -> export(context);
            case "import" -> importSheet(context);
            default ->
                throw new UsageException(
                        "Write export or import after \"inventory\".\nSee: maskwright inventory --help");
        }
        return ExitStatus.DONE;
    }

    private void export(Context context) {
        if (dryRun) {
            throw new UsageException("--dry-run is for import only.");
        }
        Inventory inventory =
                Inventory.of(JobDocument.open(context.jobFile(jobFile)).job());
        Spreadsheets.export(inventory, sheet);
        context.output()
                .result(
                        () -> new ExportJson(sheet.toString(), inventory.counts()),
                        () -> "Wrote " + sheet + ". " + InventoryText.counts(inventory.counts())
                                + "\nEdit its decision, algorithm and reason cells, then run:\n  maskwright inventory import "
                                + Shell.argument(jobFile) + " " + Shell.argument(sheet));
    }

    private void importSheet(Context context) {
        JobDocument document = JobDocument.open(context.jobFile(jobFile));
        Spreadsheets.Imported imported = Spreadsheets.read(Inventory.of(document.job()), sheet);
        boolean applied = !dryRun && !imported.changes().isEmpty();
        Job job = imported.inventory().applyTo(document.job());
        if (applied) {
            context.maskwright().inventories().save(document, job);
        }
        imported.warnings().forEach(context.output()::message);
        String columns = Counted.of(imported.changes().size(), "column");
        context.output()
                .result(
                        () -> new ImportJson(
                                applied,
                                imported.changes().stream()
                                        .map(ColumnJson.Change::of)
                                        .toList(),
                                imported.inventory().counts(),
                                Approval.stateOf(job),
                                imported.warnings()),
                        () -> InventoryText.paragraphs(
                                InventoryText.changes(imported.changes()),
                                dryRun
                                        ? "An import would change " + columns + ". Nothing was written."
                                        : "Changed " + columns + ".\n" + InventoryText.standing(jobFile, job)));
    }
}
