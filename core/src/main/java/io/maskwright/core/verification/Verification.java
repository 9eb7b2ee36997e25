package io.maskwright.core.verification;

import io.maskwright.core.plan.Findings;
import io.maskwright.core.problem.Counted;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one comparison of a target with its source found. It holds names and counts, and no value.
 *
 * @param underRunSnapshot whether the source was read under the snapshot from which the run had copied it
 * @param findings faults first
 */
public record Verification(
        long executionId,
        String by,
        long startMillis,
        long endMillis,
        boolean underRunSnapshot,
        List<TableResult> tables,
        Coverage coverage,
        List<Observation> findings) {

    public enum Outcome {
        PASSED,
        /** No fault was found, but some table could only be checked by itself. */
        NOT_COMPARABLE,
        FAILED
    }

    /**
     * One table of the target.
     *
     * @param pairedBy the key by which its rows were paired; none if they were compared as a multiset
     * @param notComparable why it could not be compared with the source; null if it was
     * @param masked empty if the source was not read
     */
    public record TableResult(
            String table,
            long rows,
            List<String> pairedBy,
            @Nullable String notComparable,
            List<Masked> masked) {}

    /** How many values a masked column has in the source, NULLs and blanks aside, and how many of them its mask changes. */
    public record Masked(String column, long values, long changed) {}

    /**
     * How much the checks that go beyond single tables looked at.
     *
     * @param references foreign keys and relationships whose orphans were counted
     * @param objects constraints, indexes and triggers that were looked for
     * @param searchedValues source values of masked columns, of which the distinctive ones were searched for
     * @param profiledColumns kept columns that discovery looked at
     */
    public record Coverage(int references, int objects, long searchedValues, int profiledColumns) {}

    public Outcome outcome() {
        if (!faults().isEmpty()) {
            return Outcome.FAILED;
        }
        return notComparable().isEmpty() ? Outcome.PASSED : Outcome.NOT_COMPARABLE;
    }

    public List<Observation> faults() {
        return findings.stream().filter(Observation::fault).toList();
    }

    public List<Observation> warnings() {
        return findings.stream().filter(finding -> !finding.fault()).toList();
    }

    public Instant start() {
        return Instant.ofEpochMilli(startMillis);
    }

    public Instant end() {
        return Instant.ofEpochMilli(endMillis);
    }

    public long rows() {
        return tables.stream().mapToLong(TableResult::rows).sum();
    }

    /** A sentence for each reason why tables could not be compared. */
    public List<String> notComparable() {
        Map<String, List<String>> byReason = new LinkedHashMap<>();
        tables.forEach(table -> Stream.ofNullable(table.notComparable())
                .forEach(reason -> byReason.computeIfAbsent(reason, unused -> new ArrayList<>())
                        .add(table.table())));
        return byReason.entrySet().stream()
                .map(entry -> "Not comparable: " + Findings.names(entry.getValue()) + ". " + entry.getKey())
                .toList();
    }

    /** Everything that was found, a line each, with the faults first. */
    public List<String> lines() {
        return Stream.of(
                        faults().stream().map(fault -> "Fault: " + fault.message()),
                        notComparable().stream(),
                        warnings().stream().map(warning -> "Warning: " + warning.message()))
                .flatMap(part -> part)
                .toList();
    }

    /** The outcome in a sentence. */
    public String headline() {
        String size = Counted.of(rows(), "row") + " in " + Counted.of(tables.size(), "table");
        long alone =
                tables.stream().filter(table -> table.notComparable() != null).count();
        return switch (outcome()) {
            case PASSED -> "Verification passed: " + size + " agree with the source.";
            case NOT_COMPARABLE ->
                "Verification found no fault in " + size + ", but " + Counted.of(alone, "table")
                        + " could not be compared with the source.";
            case FAILED -> "Verification found " + Counted.of(faults().size(), "fault") + ".";
        };
    }
}
