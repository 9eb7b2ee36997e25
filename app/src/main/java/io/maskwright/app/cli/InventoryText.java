package io.maskwright.app.cli;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import io.maskwright.app.terminal.Printable;
import io.maskwright.app.terminal.TextTable;
import io.maskwright.app.terminal.Words;
import io.maskwright.core.inventory.Counts;
import io.maskwright.core.inventory.Inventory;
import io.maskwright.core.inventory.InventoryRow;
import io.maskwright.core.inventory.RowChange;
import io.maskwright.core.job.Approval;
import io.maskwright.core.job.Decision;
import io.maskwright.core.job.Job;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.masking.MaskOptions;
import io.maskwright.core.plumbing.Shell;
import io.maskwright.core.problem.Counted;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Words an inventory, and changes to it. */
final class InventoryText {
    private InventoryText() {}

    static String paragraphs(String... texts) {
        return Stream.of(texts).filter(text -> !text.isEmpty()).collect(joining("\n\n"));
    }

    static String table(String title, List<InventoryRow> rows) {
        TextTable table = new TextTable("TABLE", "COLUMN", "DOMAIN", "ALGORITHM", "CONFIDENCE", "EVIDENCE");
        for (InventoryRow row : rows) {
            Double confidence = row.review().assessment().confidence();
            table.add(
                    row.column().table().toString(),
                    row.column().column(),
                    Objects.toString(row.domain(), "-"),
                    row.mask() == null ? "-" : row.mask().algorithm(),
                    confidence == null ? "-" : Math.round(confidence * 100) + "%",
                    String.join("; ", row.review().assessment().evidence()));
        }
        return rows.isEmpty() ? "" : title + ":\n" + table;
    }

    /** What a run masks and what it copies in clear, the most worrying last. */
    static String outcome(Inventory inventory) {
        String nothingFound = inventory.rows(Decision.NOTHING_FOUND).stream()
                .map(InventoryRow::column)
                .collect(groupingBy(
                        column -> column.table().toString(),
                        LinkedHashMap::new,
                        mapping(column -> column.column(), joining(", "))))
                .entrySet()
                .stream()
                .map(table -> "  " + Printable.line(table.getKey() + ": " + table.getValue()))
                .collect(joining("\n"));
        return paragraphs(
                table(
                        "Masked",
                        inventory.rows().stream()
                                .filter(row -> row.decision().masks())
                                .toList()),
                nothingFound.isEmpty()
                        ? ""
                        : "Kept, since nothing was found, which is not the same as safe:\n" + nothingFound,
                keptWithReasons(inventory.rows(Decision.KEPT)));
    }

    static String changes(List<RowChange> changes) {
        return changes.stream()
                .map(change -> Printable.line(
                        change.after().column() + ": " + state(change.before()) + " -> " + state(change.after())))
                .collect(joining("\n"));
    }

    static String counts(Counts counts) {
        return Counted.of(counts.total(), "column") + ": " + Counted.number(counts.proposed()) + " proposed, "
                + Counted.number(counts.confirmed()) + " confirmed, " + Counted.number(counts.kept()) + " kept, "
                + Counted.number(counts.nothingFound()) + " nothing found, " + Counted.number(counts.undecided())
                + " undecided.";
    }

    /** The counts, and the next step towards a run. */
    static String standing(Path file, Job job) {
        Counts counts = Inventory.of(job).counts();
        Approval.State approval = Approval.stateOf(job);
        String argument = Shell.argument(file);
        String next;
        if (counts.undecided() > 0) {
            next =
                    "Undecided columns stop the job. Decide them in the job file, or in a spreadsheet:\n  maskwright inventory export "
                            + argument + " inventory.xlsx";
        } else if (approval == Approval.State.VOID
                || (job.requireApproval() && approval == Approval.State.UNAPPROVED)) {
            next = "When you have reviewed it:\n  maskwright approve " + argument;
        } else {
            next = "To run it:\n  maskwright run " + argument
                    + (job.connector().givenTarget() == null && !job.inPlace() ? " --target T" : "");
        }
        return counts(counts) + "\n" + (approval == Approval.State.VOID ? "Its approval is void. " : "") + next;
    }

    private static String keptWithReasons(List<InventoryRow> rows) {
        return rows.isEmpty()
                ? ""
                : rows.stream()
                        .map(row -> "  " + Printable.line(row.column() + ": " + state(row)))
                        .collect(joining("\n", "Left in clear:\n", ""));
    }

    private static String state(InventoryRow row) {
        Mask mask = row.mask();
        return Stream.of(
                        Words.of(row.decision()),
                        row.domain() == null ? null : "[" + row.domain() + "]",
                        mask == null ? null : mask.algorithm(),
                        mask == null || mask.parameters().isEmpty()
                                ? null
                                : mask.parameters().toString(),
                        mask == null ? null : mask.dateFormat(),
                        mask == null || mask.options().equals(MaskOptions.NONE)
                                ? null
                                : String.join(" ", mask.options().settings()),
                        row.reason() == null ? null : "(" + row.reason() + ")")
                .filter(Objects::nonNull)
                .collect(joining(" "));
    }
}
