package io.maskwright.core.report;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import io.maskwright.core.job.Job;
import io.maskwright.core.job.TableEntry;
import io.maskwright.core.problem.Counted;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.verification.JobLines;
import io.maskwright.core.verification.Observation;
import io.maskwright.core.verification.Receipt;
import io.maskwright.core.verification.Verification;
import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Progress;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** One table of the report, with the decision on each of its columns. */
record ReportTable(
        String tableName, String into, String rows, int masked, int kept, String verified, List<Decided> columns) {

    /** @param mask empty unless the column is masked */
    record Decided(String name, String decision, String domain, String mask, String reason, List<String> counts) {}

    /** Until an attempt has finished the target, there is only what the job says. */
    static List<ReportTable> of(
            Job job, Execution execution, Optional<Receipt> receipt, Optional<Verification> verification) {
        JobLines lines = new JobLines(job);
        Reasons reasons = new Reasons(job);
        Map<String, Progress.TableRows> progress = new HashMap<>();
        execution.progress().tables().forEach(table -> progress.put(table.target(), table));
        Map<String, Verification.TableResult> results = new HashMap<>();
        verification.ifPresent(found -> found.tables().forEach(table -> results.put(table.table(), table)));
        Set<String> faulty = verification.stream()
                .flatMap(found -> found.faults().stream())
                .map(Observation::table)
                .collect(toSet());
        Set<List<String>> faultyColumns = verification.stream()
                .flatMap(found -> found.faults().stream())
                .filter(fault -> fault.column() != null)
                .map(fault -> List.of(fault.table(), requireNonNull(fault.column())))
                .collect(toSet());
        return receipt.map(Receipt::tables).orElseGet(() -> planned(job)).stream()
                .sorted(Comparator.comparing(Receipt.Copied::source))
                .map(table -> {
                    String target = table.target().toString();
                    Optional<Verification.TableResult> result = Optional.ofNullable(results.get(target));
                    Optional<Progress.TableRows> loaded = Optional.ofNullable(progress.get(target));
                    int masked = (int) table.columns().stream()
                            .filter(column -> column.algorithm() != null)
                            .count();
                    return new ReportTable(
                            table.source().toString(),
                            table.source().equals(table.target()) ? "" : target,
                            table.leftEmpty()
                                    ? "left empty"
                                    : loaded.map(rows -> Counted.number(rows.loadedRows()))
                                            .orElse(""),
                            masked,
                            table.columns().size() - masked,
                            faulty.contains(target)
                                    ? "Fault"
                                    : result.map(ReportTable::verified).orElse(""),
                            table.leftEmpty()
                                    ? List.of()
                                    : table.columns().stream()
                                            .map(column -> decided(
                                                    reasons,
                                                    column,
                                                    lines.of(new ColumnName(table.source(), column.name())),
                                                    faultyColumns.contains(List.of(target, column.name()))
                                                            ? List.of("Fault: see Verification")
                                                            : counts(column.name(), result, loaded)))
                                            .toList());
                })
                .toList();
    }

    private static List<Receipt.Copied> planned(Job job) {
        return job.dataInfo().stream()
                .filter(entry -> entry.rows() != TableEntry.Rows.SKIP)
                .map(entry -> {
                    TableName source = new TableName(
                            requireNonNullElse(entry.source().schemaName(), ""),
                            entry.source().tableName());
                    TableName target = new TableName(
                            requireNonNullElse(entry.target().schemaName(), source.schema()),
                            requireNonNullElse(entry.target().tableName(), source.name()));
                    List<Receipt.Field> fields = entry.settled()
                            .lines()
                            .map(line -> new Receipt.Field(
                                    line.fieldName(),
                                    line instanceof TableEntry.ColumnRule rule ? rule.algorithmName() : null,
                                    null,
                                    false,
                                    false))
                            .toList();
                    return new Receipt.Copied(source, target, entry.rows() == TableEntry.Rows.NONE, 0, fields);
                })
                .toList();
    }

    private static String verified(Verification.TableResult result) {
        if (result.notComparable() != null) {
            return "Not comparable";
        }
        return result.pairedBy().isEmpty()
                ? "Compared as a multiset"
                : "Compared by " + String.join(", ", result.pairedBy());
    }

    private static List<String> counts(
            String column, Optional<Verification.TableResult> result, Optional<Progress.TableRows> loaded) {
        return Stream.concat(
                        result.filter(table -> table.notComparable() == null).stream()
                                .flatMap(table -> table.masked().stream())
                                .filter(masked -> masked.column().equals(column))
                                .map(masked -> Counted.number(masked.changed()) + " of "
                                        + Counted.number(masked.values()) + " changed"),
                        loaded
                                .map(table -> table.nonConformant().get(column))
                                .map(count -> Counted.number(count) + " did not conform")
                                .stream())
                .toList();
    }

    private static Decided decided(
            Reasons reasons, Receipt.Field column, Optional<TableEntry.Line> line, List<String> counts) {
        String algorithm = column.algorithm();
        String settings = line.map(
                        found -> found instanceof TableEntry.ColumnRule rule ? ReportText.settings(rule) : "")
                .orElse("");
        return new Decided(
                column.name(),
                algorithm != null ? "Masked" : column.computed() ? "Computed" : "Kept",
                line.map(TableEntry.Line::domainName).orElse(""),
                algorithm == null ? "" : algorithm + settings,
                reason(reasons, column, line),
                column.unchanged() && counts.isEmpty() ? List.of("None changed") : counts);
    }

    private static String reason(Reasons reasons, Receipt.Field column, Optional<TableEntry.Line> said) {
        if (column.computed()) {
            return "The target computes it from the other columns.";
        }
        if (column.follows() != null
                && said.filter(TableEntry.ColumnRule.class::isInstance).isEmpty()) {
            return "It shares the mask of " + column.follows() + ".";
        }
        if (said.isEmpty()) {
            return "The job does not list it.";
        }
        TableEntry.Line line = said.get();
        String evidence = line.review().assessment().evidence().stream()
                .map(sentence -> " " + sentence.replaceFirst("\\.?$", "."))
                .collect(joining());
        return ReportText.prose(
                switch (line.review().decision()) {
                    case PROPOSED -> "Proposed by discovery." + evidence;
                    case CONFIRMED -> "Chosen by a person." + evidence;
                    case KEPT ->
                        line instanceof TableEntry.Kept kept && kept.reason() != null
                                ? "Kept by a person: " + reasons.shown(kept.reason())
                                : "Kept by a person.";
                    case NOTHING_FOUND -> "Discovery found nothing.";
                    case UNDECIDED -> "Undecided." + evidence;
                });
    }
}
