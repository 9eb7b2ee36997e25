package io.maskwright.core.plan;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.connector.Connectors;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.MaskOptions;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.masking.OnNonConformant;
import io.maskwright.core.masking.Trait;
import io.maskwright.core.problem.Counted;
import io.maskwright.core.rows.BatchMasker;
import io.maskwright.core.rows.ColumnMask;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.rows.RowConverter;
import io.maskwright.core.rows.RowFormat;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.Constraint;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.schema.TableSize;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What happens to one table.
 *
 * @param leftEmpty whether the target table ends with no rows
 * @param splitCount into how many units the rows are cut
 */
public record TablePlan(
        TableCopy copy,
        List<ColumnMask> masks,
        boolean leftEmpty,
        TableSize size,
        int splitCount,
        @Nullable String filterKey) {

    public TableName source() {
        return copy.source().name();
    }

    public TableName target() {
        return copy.target().name();
    }

    /**
     * Whether a value of a masked column may rightly equal its source, though it is neither NULL nor blank: a document
     * with none of the paths, a note with nothing personal, a row that a condition keeps, or an empty array.
     */
    public boolean mayKeep(ColumnMask rule) {
        return Algorithms.of(rule.mask()).has(Trait.MAY_KEEP) || isArray(rule.column());
    }

    boolean isArray(String column) {
        return copy.source()
                .column(column)
                .filter(found -> found.type().element() != null)
                .isPresent();
    }

    /** Makes a masker for one stream of this table's rows. */
    public BatchMasker masker(RowFormat format, MaskingKey key, String place) {
        return new BatchMasker(copy.source(), copy.columns(), format, masks, key, place);
    }

    /** Rewrites one stream of masked rows for a target of another kind, and otherwise leaves them as they are. */
    public UnaryOperator<RowBatch> converter(RowFormat from, String place) {
        return copy.format().equals(copy.loadFormat())
                ? UnaryOperator.identity()
                : new RowConverter(
                                copy.source(),
                                copy.columns(),
                                from,
                                copy.target(),
                                Connectors.format(copy.loadFormat()),
                                place)::convert;
    }

    /** Everything that decides the target's rows, apart from the key and the source's data. */
    public List<String> recipe() {
        List<String> parts =
                new ArrayList<>(List.of(source().schema(), source().name(), copy.format(), String.valueOf(leftEmpty)));
        copy.columns()
                .forEach(column ->
                        parts.addAll(List.of(column.name(), column.type().base())));
        for (ColumnMask rule : masks) {
            parts.addAll(List.of(
                    rule.column(),
                    rule.mask().algorithm(),
                    String.valueOf(rule.mask().dateFormat()),
                    String.valueOf(rule.shape().maxLength()),
                    rule.shape().charset()));
            parts.addAll(rule.shape().labels());
            rule.mask().meaning().forEach((name, value) -> parts.addAll(List.of(name, value)));
            MaskOptions options = rule.mask().options();
            if (!options.equals(MaskOptions.NONE)) {
                parts.add(options.onNonConformant() + "/" + options.role() + "/" + options.group());
            }
        }
        parts.addAll(copy.rebuilt());
        return parts;
    }

    /** A sentence that names the masked columns which a rejected row may be due to; empty if there are none. */
    public String blame(Optional<String> constraintName) {
        List<String> involved = Stream.concat(
                        copy.target().constraints().stream()
                                .filter(found -> constraintName.equals(Optional.of(found.name())))
                                .map(Constraint::columns),
                        copy.target().foreignKeys().stream()
                                .filter(found -> constraintName.equals(Optional.of(found.name())))
                                .map(ForeignKey::columns))
                .findFirst()
                .orElse(copy.masked());
        String columns = masks.stream()
                .filter(rule -> involved.contains(rule.column()))
                .map(rule -> rule.column() + " (" + rule.mask().algorithm() + ")")
                .collect(joining(", "));
        return columns.isEmpty()
                ? ""
                : " Masked columns: " + columns
                        + ". Choose an algorithm whose values satisfy it, such as Scramble for a unique key.";
    }

    /** A sentence for each column that had values which did not conform, from {@link BatchMasker#nonConformant}. */
    public List<String> nonConformant(Map<String, Long> counts) {
        return masks.stream()
                .filter(rule -> counts.containsKey(rule.column()))
                .map(rule -> {
                    long count = counts.getOrDefault(rule.column(), 0L);
                    boolean nulls = rule.mask().options().onNonConformant() == OnNonConformant.NULL;
                    return Counted.of(count, "value") + " of " + new ColumnName(source(), rule.column())
                            + " did not conform to " + rule.mask().algorithm() + " and "
                            + (nulls ? "became NULL." : count == 1 ? "was scrambled." : "were scrambled.");
                })
                .toList();
    }

    TablePlan sized(TableSize measured, int splits) {
        return new TablePlan(copy, masks, leftEmpty, measured, splits, filterKey);
    }
}
