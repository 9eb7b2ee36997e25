package io.maskwright.core.verification;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.maskwright.core.connector.Connector;
import io.maskwright.core.connector.Connectors;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.Snapshot;
import io.maskwright.core.connector.Source;
import io.maskwright.core.connector.Split;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.job.Relationship;
import io.maskwright.core.problem.Counted;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.rows.RowFormat;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Counts the target's rows whose parent is missing. They are a fault unless the source, or the run, had as many. */
final class References {
    private static final long PARENT = 0;
    private static final long CHILD = 1;

    /**
     * A foreign key or a relationship, under the target's names.
     *
     * @param declared whether the target's database knows it, and so can count by its own rules of equality
     */
    record Reference(ForeignKey key, boolean declared) {
        String id() {
            return key.table() + " " + key.columns() + " " + key.parent() + " " + key.parentColumns();
        }
    }

    /**
     * How the tables have compared with their sources.
     *
     * @param exact those that hold just what the source's rows lead to
     * @param stale those whose source is no longer as the run read it
     * @param underRunSnapshot if so, the source may have moved on unseen
     */
    record Compared(Set<TableName> exact, Set<TableName> stale, boolean underRunSnapshot) {}

    private interface Reader {
        void read(TableCopy copy, List<Column> columns, Consumer<RowBatch> sink);
    }

    private final Subject subject;
    private final Sides sides;

    private final Map<TableName, TableCopy> byTarget;
    private final Map<String, Long> counts = new ConcurrentHashMap<>();
    private final List<Observation> findings = new CopyOnWriteArrayList<>();
    private final List<Reference> all;

    References(Subject subject, Sides sides, Catalog catalog) {
        this.subject = subject;
        this.sides = sides;

        this.byTarget = subject.plan().copies().stream()
                .collect(toMap(copy -> copy.target().name(), copy -> copy));
        Map<String, Reference> found = new LinkedHashMap<>();
        Stream.concat(
                        catalog.foreignKeys().stream()
                                .filter(key -> byTarget.containsKey(key.table())
                                        || (subject.plan().inPlace() && byTarget.containsKey(key.parent())))
                                .map(key -> new Reference(key, true)),
                        undeclared().map(key -> new Reference(key, false)))
                .filter(reference -> Stream.of(
                                reference.key().table(), reference.key().parent())
                        .allMatch(table -> catalog.table(table).isPresent() && !subject.rewritten(table)))
                .forEach(reference -> found.putIfAbsent(reference.id(), reference));
        this.all = List.copyOf(found.values());
    }

    /** The source's keys and the job's relationships, between tables whose rows were both copied. */
    private Stream<ForeignKey> undeclared() {
        List<TableCopy> copies = subject.plan().copiesWithRows();
        Map<TableName, TableName> targets = new HashMap<>();
        copies.forEach(
                copy -> targets.putIfAbsent(copy.source().name(), copy.target().name()));
        Stream<ForeignKey> related = subject.job().relationships().stream()
                .flatMap(join -> named(join.from(), targets.keySet()).stream()
                        .flatMap(child -> named(join.to(), targets.keySet()).stream()
                                .map(parent -> new ForeignKey(
                                        "",
                                        child,
                                        join.from().fieldNames(),
                                        parent,
                                        join.to().fieldNames()))));
        return Stream.concat(copies.stream().flatMap(copy -> copy.source().foreignKeys().stream()), related)
                .filter(key -> targets.containsKey(key.table()) && targets.containsKey(key.parent()))
                .map(key -> renamed(key, name -> requireNonNull(targets.get(name))))
                .filter(key -> copied(key.table(), key.columns()) && copied(key.parent(), key.parentColumns()));
    }

    /** Empty if the job's words could mean several tables, which only the source could tell apart. */
    private static Optional<TableName> named(Relationship.End end, Set<TableName> tables) {
        List<TableName> found = tables.stream()
                .filter(table -> table.answersTo(end.schemaName() + "." + end.tableName())
                        || (table.name().equals(end.tableName())
                                && (end.schemaName() == null || table.schema().isEmpty())))
                .toList();
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }

    private boolean copied(TableName table, List<String> columns) {
        return requireNonNull(byTarget.get(table)).columnNames().containsAll(columns);
    }

    private static ForeignKey renamed(ForeignKey key, UnaryOperator<TableName> names) {
        return new ForeignKey(
                key.name(), names.apply(key.table()), key.columns(), names.apply(key.parent()), key.parentColumns());
    }

    List<Sides.Task> counting() {
        return all.stream()
                .map(reference -> new Sides.Task(reference.key().table(), () -> count(reference)))
                .toList();
    }

    private void count(Reference reference) {
        ForeignKey key = reference.key();
        try {
            OptionalLong known = reference.declared() ? sides.target().orphans(key) : OptionalLong.empty();
            Connector kind = Connectors.of(subject.job().connector().target());
            counts.put(
                    reference.id(),
                    known.orElseGet(() ->
                            countByHash(key, kind.portableFormat(), TableCopy::target, sides.target()::readFinished)));
        } catch (DatabaseFailure failure) {
            subject.cancellation().check();
            if (failure.kind() == DatabaseFailure.Kind.TRANSIENT) {
                throw failure;
            }
            findings.add(observe(
                    false,
                    key,
                    0,
                    "its references to " + key.parent() + " could not be checked. " + failure.getMessage()));
        }
    }

    Map<String, Long> counts() {
        return counts;
    }

    /** It asks the source only about keys that have orphans. */
    List<Observation> findings(Compared compared) {
        Evidence.Baseline baseline = subject.evidence().baseline();
        List<Observation> found = new ArrayList<>(findings);
        for (Reference reference : all) {
            long orphans = counts.getOrDefault(reference.id(), 0L);
            if (orphans == 0) {
                continue;
            }
            Optional<Long> recorded =
                    Optional.ofNullable(baseline).map(taken -> taken.orphans().get(reference.id()));
            Optional<Long> before =
                    recorded.or(() -> subject.edited() ? Optional.empty() : allowed(reference, orphans, compared));
            boolean fault = before.filter(count -> orphans > count).isPresent();
            String cause = before.isEmpty()
                    ? " It is not known whether that was so before the run."
                    : before.get() == 0
                            ? ""
                            : (recorded.isPresent() ? " The run left " : " The source has ")
                                    + Counted.of(before.get(), "such row") + ".";
            found.add(observe(
                    fault,
                    reference.key(),
                    orphans,
                    Counted.of(orphans, "row has", "rows have") + " no parent in "
                            + reference.key().parent() + "." + cause));
        }
        return found;
    }

    /** How many orphans the source had when the run read it, as far as that can be told now. */
    private Optional<Long> allowed(Reference reference, long orphans, Compared compared) {
        List<TableName> ends = List.of(reference.key().table(), reference.key().parent());
        boolean copiedWhole =
                compared.exact().containsAll(ends) && subject.job().subset().isEmpty();
        if (copiedWhole && inClear(reference)) {
            return Optional.of(orphans);
        }
        boolean changed = !Collections.disjoint(compared.stale(), ends) || (copiedWhole && compared.underRunSnapshot());
        // Fewer orphans in a changed source prove nothing, unless it has none and the run has just read it.
        return inSource(reference).filter(count -> !changed || count >= orphans || (count == 0 && copiedWhole));
    }

    /** Whether the key has no mask, and is counted alike on both sides. */
    private boolean inClear(Reference reference) {
        ForeignKey key = reference.key();
        return !reference.declared()
                && Collections.disjoint(
                        requireNonNull(byTarget.get(key.table())).masked(), key.columns())
                && Collections.disjoint(
                        requireNonNull(byTarget.get(key.parent())).masked(), key.parentColumns());
    }

    private Optional<Long> inSource(Reference reference) {
        if (subject.plan().inPlace()) {
            return Optional.empty();
        }
        ForeignKey key = reference.key();
        try {
            Source source = sides.releaseSource();
            OptionalLong known = reference.declared()
                    ? source.orphans(renamed(
                            key,
                            name -> byTarget.containsKey(name)
                                    ? byTarget.get(name).source().name()
                                    : name))
                    : OptionalLong.empty();
            if (known.isPresent() || !byTarget.containsKey(key.parent())) {
                return known.stream().boxed().findFirst();
            }
            RowFormat format = Connectors.of(subject.job().connector().source()).portableFormat();
            try (Snapshot snapshot = sides.freshView(Stream.of(key.table(), key.parent())
                    .map(name -> requireNonNull(byTarget.get(name)))
                    .distinct()
                    .toList())) {
                return Optional.of(countByHash(
                        key,
                        format,
                        TableCopy::source,
                        (copy, columns, sink) -> snapshot.read(copy.readBack(columns), Split.WHOLE, sink)));
            }
        } catch (MaskwrightException unavailable) {
            subject.rethrowIfOwn(unavailable);
            return Optional.empty();
        }
    }

    private long countByHash(ForeignKey key, RowFormat format, Function<TableCopy, Table> side, Reader reader) {
        try (HashSpill spill = subject.spill()) {
            hashKeys(key.parent(), key.parentColumns(), format, side, reader, hash -> spill.add(hash, PARENT));
            hashKeys(key.table(), key.columns(), format, side, reader, hash -> spill.add(hash, CHILD));
            AtomicLong orphans = new AtomicLong();
            spill.forEachSlice(slice -> {
                Set<Long> parents = new HashSet<>();
                slice.forEach((hash, role) -> {
                    if (role == PARENT) {
                        parents.add(hash);
                    } else if (!parents.contains(hash)) {
                        orphans.incrementAndGet();
                    }
                });
            });
            return orphans.get();
        }
    }

    /** Case and padding do not count. A key with a NULL or an empty part refers to nothing. */
    private void hashKeys(
            TableName name,
            List<String> names,
            RowFormat format,
            Function<TableCopy, Table> side,
            Reader reader,
            LongConsumer sink) {
        TableCopy copy = requireNonNull(byTarget.get(name));
        Table table = side.apply(copy);
        List<Column> columns =
                names.stream().map(column -> table.column(column).orElseThrow()).toList();
        CellHash hasher = CellHash.of(subject.key());
        TableCopy asText = new TableCopy(
                copy.source(), table, copy.columns(), names, List.of(), format.id(), format.id(), copy.batchBytes());
        reader.read(asText, columns, batch -> {
            Cells cells = new Cells(batch, format, columns);
            for (int row = 0; row < cells.rows(); row++) {
                long hash = 0;
                boolean complete = true;
                for (int field = 0; field < columns.size(); field++) {
                    byte[] part = cells.text(field)
                            .text(row)
                            .strip()
                            .toLowerCase(Locale.ROOT)
                            .getBytes(UTF_8);
                    complete &= part.length > 0;
                    hash += Pairing.term(hasher.hash(part, 0, part.length), field);
                }
                if (complete) {
                    sink.accept(hash);
                }
            }
        });
    }

    private static Observation observe(boolean fault, ForeignKey key, long count, String words) {
        boolean single = key.columns().size() == 1;
        return Observation.of(
                fault,
                Observation.Kind.ORPHANS,
                key.table(),
                single ? key.columns().get(0) : null,
                count,
                (single ? "" : "under the key (" + String.join(", ", key.columns()) + "), ") + words);
    }
}
