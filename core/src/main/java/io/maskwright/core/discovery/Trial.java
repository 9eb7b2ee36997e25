package io.maskwright.core.discovery;

import static java.util.Objects.requireNonNullElseGet;

import io.maskwright.core.connector.Database;
import io.maskwright.core.connector.Sample;
import io.maskwright.core.masking.Algorithm;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.masking.OnNonConformant;
import io.maskwright.core.masking.StandIn;
import io.maskwright.core.masking.Trait;
import io.maskwright.core.rows.BadValue;
import io.maskwright.core.rows.BatchMasker;
import io.maskwright.core.rows.ColumnMask;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Constraint;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.ValueKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tries masks on one table's sample. Those that it accepted stay on, since a constraint may read several columns. */
final class Trial {
    /** The algorithms that take any text. */
    private static final Set<String> TOLERANT = Set.of(
            "FirstName",
            "LastName",
            "FullName",
            "StreetAddress",
            "City",
            "Text",
            "Lookup",
            "Constant",
            "Email",
            "Scramble",
            "Document",
            "Placeholder",
            "BlankFile",
            "FreeText",
            "Json",
            "Xml",
            "Null");

    /** Below this length, masked emails could collide in a large table. */
    private static final int DISTINCT_EMAIL_LENGTH = 20;

    private final Database database;
    private final MaskingKey key;
    private final Table table;
    private final Set<String> irregular;
    private final Supplier<TableSample> samples;
    private final List<ColumnMask> accepted = new ArrayList<>();
    private boolean holdsSample;
    private @Nullable TableSample held;

    Trial(Database database, MaskingKey key, Table table, Set<String> irregular, Supplier<TableSample> samples) {
        this.database = database;
        this.key = key;
        this.table = table;
        this.irregular = irregular;
        this.samples = samples;
    }

    /** What the structure alone rules out. */
    boolean suits(ColumnMask rule) {
        Column column = table.column(rule.column()).orElseThrow();
        Algorithm algorithm = Algorithms.of(rule.mask());
        ValueKind kind = rule.shape().kind();
        if (!TableClassifier.isProfiled(column) || !algorithm.accepts().contains(kind)) {
            return false;
        }
        if (algorithm.has(Trait.WRITES_NULL)) {
            return column.nullable();
        }
        boolean unique = table.constraints().stream()
                .anyMatch(one -> one.unique() && one.columns().contains(column.name()));
        boolean mayCollide = algorithm.mayCollide(rule.mask(), rule.shape())
                || (algorithm.name().equals("Email") && rule.shape().maxLength() < DISTINCT_EMAIL_LENGTH);
        // Only Scramble keeps a number within every type's limits.
        boolean mayOverflow = Set.of("Phone", "CreditCard").contains(algorithm.name())
                && kind == ValueKind.INTEGER
                && Set.of("integer", "smallint")
                        .contains(column.type().ofValues().base());
        boolean needlessFormat = rule.mask().dateFormat() != null
                && (kind == ValueKind.DATE || kind == ValueKind.TIMESTAMP)
                && rule.follows() == null;
        boolean standsIn = rule.mask().options().onNonConformant() != OnNonConformant.SCRAMBLE
                || StandIn.fits(rule.mask(), rule.shape());
        return standsIn
                && !(unique && mayCollide)
                && !mayOverflow
                && !needlessFormat
                && algorithm.misfit(rule.mask(), rule.shape()).isEmpty();
    }

    /**
     * Whether every sampled value conforms and the masked sample keeps the table's constraints.
     *
     * @param trusted whether to take the mask on trust where there is no sample to try it on
     */
    boolean passes(ColumnMask rule, boolean trusted) {
        Column column = table.column(rule.column()).orElseThrow();
        ValueKind kind = rule.shape().kind();
        boolean tolerant = TOLERANT.contains(rule.mask().algorithm());
        Algorithm algorithm = Algorithms.of(rule.mask());
        boolean keepsDistinct =
                algorithm.has(Trait.ONE_TO_ONE) || algorithm.name().equals("Email");
        List<Constraint> constraints = table.constraints().stream()
                .filter(constraint -> !(keepsDistinct
                        && constraint.plainKey()
                        && constraint.columns().contains(column.name())))
                .filter(constraint -> constraint.columns().stream().anyMatch(name -> reads(name, column)))
                .toList();
        // A PostgreSQL domain has checks of its own.
        boolean constrained = !constraints.isEmpty() || column.type().declared().contains(".");
        if (tolerant && !constrained && !irregular.contains(column.name())) {
            return true;
        }
        List<Sample> parts = sample().parts();
        if (parts.isEmpty()) {
            return tolerant || trusted || (kind != ValueKind.TEXT && kind != ValueKind.DYNAMIC);
        }
        try {
            parts.stream()
                    .skip(constrained ? 1 : 0)
                    .filter(part -> part.columns().contains(column))
                    .forEach(part -> masked(part, List.of(rule)));
            return !constrained || keeps(constraints, parts.get(0), rule);
        } catch (BadValue refused) {
            return false;
        }
    }

    void accept(ColumnMask rule) {
        accepted.add(rule);
    }

    /** From now on the table is read once at most, for as long as this trial is kept. */
    void holdSample() {
        holdsSample = true;
    }

    private TableSample sample() {
        TableSample sample = requireNonNullElseGet(held, samples);
        held = holdsSample ? sample : null;
        return sample;
    }

    private boolean reads(String name, Column column) {
        return name.equals(column.name())
                || table.column(name)
                        .filter(other -> other.role() == Column.Role.GENERATED
                                && (other.inputs().isEmpty() || other.inputs().contains(column.name())))
                        .isPresent();
    }

    private boolean keeps(List<Constraint> constraints, Sample clear, ColumnMask rule) {
        List<ColumnMask> masks = Stream.concat(
                        Stream.of(rule),
                        accepted.stream()
                                .filter(other -> constraints.stream()
                                        .flatMap(constraint -> constraint.columns().stream())
                                        .anyMatch(name -> reads(
                                                name,
                                                table.column(other.column()).orElseThrow()))))
                .toList();
        List<String> broken = database.brokenBy(table, constraints, masked(clear, masks));
        // Values that were cut for the sample can break a constraint before any mask does.
        return broken.isEmpty() || database.brokenBy(table, constraints, clear).containsAll(broken);
    }

    private Sample masked(Sample clear, List<ColumnMask> masks) {
        BatchMasker masker = new BatchMasker(table, clear.columns(), clear.format(), masks, key, "");
        return new Sample(clear.format(), clear.columns(), masker.mask(clear.rows()));
    }
}
