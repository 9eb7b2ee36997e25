package io.maskwright.core.verification;

import static java.util.stream.Collectors.toMap;

import io.maskwright.core.connector.Connectors;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.Trait;
import io.maskwright.core.plan.TablePlan;
import io.maskwright.core.rows.ColumnMask;
import io.maskwright.core.rows.FieldDigest;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.rows.RowFormat;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.ValueKind;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a table of the target holds now. */
final class TargetRows {
    private static final Set<ValueKind> SEARCHED = EnumSet.of(
            ValueKind.TEXT,
            ValueKind.DYNAMIC,
            ValueKind.DOCUMENT,
            ValueKind.UUID,
            ValueKind.OTHER,
            ValueKind.INTEGER,
            ValueKind.DECIMAL);

    private record Searched(int field, boolean spelledOut, LeakSearch.Watched column) {}

    private final Subject subject;
    private final Sides sides;
    private final JobLines lines;
    private final TablePlan table;
    private final Pairing pairing;
    private final Sums sums;
    private final Optional<Table> present;

    /** @param present the table as the target's catalog now has it */
    TargetRows(
            Subject subject,
            Sides sides,
            JobLines lines,
            TablePlan table,
            Optional<Table> present,
            Pairing pairing,
            long rows) {
        this.subject = subject;
        this.sides = sides;
        this.lines = lines;
        this.table = table;
        this.pairing = pairing;
        this.sums = new Sums(pairing, rows);
        // A file is read as it was written, and not as it would be guessed to be.
        this.present = present.map(found -> subject.intoFiles() ? table.copy().target() : found);
    }

    /** Fills the sums, and gives the kept columns to the search if there is one. Returns why it could not, if so. */
    List<Observation> read(@Nullable LeakSearch leaks, LongConsumer rowsRead) {
        if (present.isEmpty()) {
            return List.of(gone(null, "the table is missing."));
        }
        List<Observation> gone = pairing.columns().stream()
                .filter(column -> present.get().column(column.name()).isEmpty())
                .map(column -> gone(column.name(), "the column is missing."))
                .toList();
        if (!gone.isEmpty()) {
            return gone;
        }
        List<Column> columns = columns();
        List<Searched> searched = leaks == null ? List.of() : searched(columns, leaks);

        try {
            read(columns, cells -> {
                sums.add(pairing.hashCompared(cells), cells.rows());
                searched.forEach(one -> one.column().remember(cells, one.field(), one.spelledOut()));
                rowsRead.accept(cells.rows());
            });
        } catch (DatabaseFailure failure) {
            subject.cancellation().check();
            if (failure.kind() == DatabaseFailure.Kind.TRANSIENT) {
                throw failure;
            }
            return List.of(gone(null, "the table cannot be read. " + failure.getMessage()));
        }

        return List.of();
    }

    /** Reads every row once more. */
    void addTo(Differences differences) {
        read(columns(), differences::addTarget);
    }

    Sums sums() {
        return sums;
    }

    /** Whether the masked columns are sure not to hold what the run recorded as written. */
    boolean masksDifferFrom(Evidence.Load load) {
        List<Pairing.Compared> masked =
                pairing.columns().stream().filter(Pairing.Compared::masked).toList();
        return masked.size() == table.copy().masked().size()
                && masked.stream().allMatch(column -> column.spelling().verbatim())
                && digest(masked) != load.written();
    }

    /** It reads the table again, since few verifications come to need this. */
    private long digest(List<Pairing.Compared> masked) {
        List<String> names = masked.stream().map(Pairing.Compared::name).toList();
        FieldDigest digest = new FieldDigest(names, names);
        if (!names.isEmpty()) {
            readBatches(
                    names.stream()
                            .map(name -> present.orElseThrow().column(name).orElseThrow())
                            .toList(),
                    digest);
        }
        return digest.value();
    }

    /** The compared columns, and then those of text that only the target has. */
    private List<Column> columns() {
        Table now = present.orElseThrow();
        Set<String> copied = Set.copyOf(table.copy().columnNames());
        return Stream.concat(
                        pairing.columns().stream()
                                .map(column -> now.column(column.name()).orElseThrow()),
                        now.columns().stream()
                                .filter(column -> column.role() == Column.Role.DATA
                                        && column.type().kind() == ValueKind.TEXT
                                        && !copied.contains(column.name())))
                .toList();
    }

    private List<Searched> searched(List<Column> columns, LeakSearch leaks) {
        Map<String, ColumnMask> masks = table.masks().stream().collect(toMap(ColumnMask::column, mask -> mask));
        List<Searched> searched = new ArrayList<>();
        for (int field = 0; field < columns.size(); field++) {
            Column column = columns.get(field);
            ColumnMask rule = masks.get(column.name());
            ColumnName name = new ColumnName(table.target(), column.name());
            if (SEARCHED.contains(column.type().kind()) && (rule == null || masksInPart(rule))) {
                searched.add(new Searched(
                        field,
                        column.type().kind() != ValueKind.UUID,
                        rule == null
                                ? leaks.kept(
                                        name,
                                        lines.reason(new ColumnName(table.source(), column.name()))
                                                .orElse(""))
                                : leaks.maskedInPart(
                                        name, rule.mask().parameters().values())));
            }
        }
        return searched;
    }

    /** A permutation may rightly turn one row's value into another's. */
    private boolean masksInPart(ColumnMask rule) {
        return table.mayKeep(rule) && !Algorithms.of(rule.mask()).has(Trait.ONE_TO_ONE);
    }

    private void read(List<Column> columns, Consumer<Cells> sink) {
        RowFormat format = Connectors.format(table.copy().loadFormat());
        readBatches(columns, batch -> sink.accept(new Cells(batch, format, columns)));
    }

    private void readBatches(List<Column> columns, Consumer<RowBatch> sink) {
        TableCopy copy = table.copy();
        TableCopy back = new TableCopy(
                copy.source(),
                present.orElseThrow(),
                copy.columns(),
                transcoded(),
                List.of(),
                copy.format(),
                copy.loadFormat(),
                copy.batchBytes());
        sides.overlap(rows -> sides.target().readFinished(back, columns, rows), sink);
    }

    /** The columns that travelled as UTF-8 text and not in the database's own form, which is how masked ones are read. */
    private List<String> transcoded() {
        TableCopy copy = table.copy();
        return pairing.columns().stream()
                .filter(column -> column.masked()
                        || !copy.format().equals(copy.loadFormat())
                        || !Objects.equals(
                                column.source().type().charset(),
                                column.spelling().type().charset()))
                .map(Pairing.Compared::name)
                .toList();
    }

    private Observation gone(@Nullable String column, String words) {
        return Observation.fault(Observation.Kind.STRUCTURE, table.target(), column, 0, words);
    }
}
