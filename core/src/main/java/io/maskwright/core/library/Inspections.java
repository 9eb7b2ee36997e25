package io.maskwright.core.library;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.connector.Connectors;
import io.maskwright.core.connector.LoginForm;
import io.maskwright.core.connector.Source;
import io.maskwright.core.connector.Target;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.Passwords;
import io.maskwright.core.job.TableEntry;
import io.maskwright.core.plan.SubsetOutline;
import io.maskwright.core.problem.FieldProblem;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.schema.TableSize;
import io.maskwright.core.subset.Share;
import io.maskwright.core.subset.SubsetSnapshot;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Looks into databases, and writes nothing. Each call ends at once when it is cancelled. */
public final class Inspections {
    /** Counting more rows than this would keep her waiting for a figure that an estimate serves as well. */
    private static final long MOST_COUNTED = 1_000_000;

    private final Passwords passwords;
    private final SavedConnectors connectors;

    /** What a database is wanted for. */
    public enum Purpose {
        SOURCE,
        TARGET,
        EITHER
    }

    public record SizedTable(TableName name, TableSize estimate) {}

    public record ReplacedTable(TableName name, long rows, boolean exact) {}

    Inspections(Passwords passwords, SavedConnectors connectors) {
        this.passwords = passwords;
        this.connectors = connectors;
    }

    /** Says what it found, or throws what is wrong: a {@link FieldProblem} where a field is to blame. */
    public String test(Endpoint endpoint, Purpose purpose, Cancellation cancellation) {
        return Abandonable.call(cancellation, () -> {
            if (purpose == Purpose.TARGET) {
                requireTarget(endpoint);
            }
            Access access = new Access(withPassword(endpoint), "database", 1, cancellation);
            return Connectors.of(endpoint).loginForm().test(access, purpose == Purpose.SOURCE || endpoint.production());
        });
    }

    /** Throws a {@link FieldProblem} if the endpoint, or any connector, marks this database as production. */
    public void requireTarget(Endpoint endpoint) {
        if (endpoint.production()) {
            throw new FieldProblem(
                    ConnectorDraft.ENVIRONMENT, "A production database cannot be a target. Choose another database.");
        }
        connectors.requireWritable(endpoint, "target");
    }

    /** The schemas that the user may use, empty ones too, in alphabetical order. None where the kind has none. */
    public List<String> schemas(Endpoint endpoint, Cancellation cancellation) {
        return Abandonable.call(cancellation, () -> {
            try (Target database = Connectors.of(endpoint).openTarget(access(endpoint, "database", cancellation))) {
                return database.schemas();
            }
        });
    }

    /** Every table, in name order. */
    public List<SizedTable> tables(Endpoint endpoint, Cancellation cancellation) {
        return Abandonable.call(
                cancellation,
                () -> reading(endpoint, "source", cancellation, source -> {
                    List<Table> tables = List.copyOf(source.catalog().tables().values());
                    Map<TableName, TableSize> sizes = source.measure(tables);
                    return tables.stream()
                            .map(table ->
                                    new SizedTable(table.name(), sizes.getOrDefault(table.name(), TableSize.EMPTY)))
                            .toList();
                }));
    }

    public SubsetOutline outline(Job job, Cancellation cancellation) {
        return Abandonable.call(
                cancellation,
                () -> new SubsetOutline(
                        job, reading(job.connector().source(), "source", cancellation, Source::catalog)));
    }

    /** The rows that each table would get. It runs the subset's conditions, and takes as long as finding its rows does. */
    public List<Share> shares(SubsetOutline outline, SubsetSnapshot.Means means) {
        return Abandonable.call(means.cancellation(), () -> {
            Endpoint endpoint = outline.job().connector().source();
            try (Source source = Connectors.of(endpoint)
                    .openSource(access(endpoint, "source", means.cancellation()).forJob(outline.job()))) {
                return outline.count(source, means);
            }
        });
    }

    /** The target's tables that hold rows which a run of the job would replace, in name order. */
    public List<ReplacedTable> replaced(Job job, Cancellation cancellation) {
        return Abandonable.call(cancellation, () -> {
            Endpoint endpoint = job.connector().target();
            List<Table> doomed;
            try (Target target = Connectors.of(endpoint).openTarget(access(endpoint, "target", cancellation))) {
                Catalog catalog = target.catalog();
                List<Table> written = written(job, catalog, cancellation).stream()
                        .sorted()
                        .map(catalog::table)
                        .flatMap(Optional::stream)
                        .toList();
                Set<TableName> holdingRows = target.holdingRows(written);
                doomed = written.stream()
                        .filter(table -> holdingRows.contains(table.name()))
                        .toList();
            }
            return doomed.isEmpty()
                    ? List.of()
                    : reading(endpoint, "target", cancellation, database -> count(database, doomed));
        });
    }

    private Set<TableName> written(Job job, Catalog target, Cancellation cancellation) {
        Set<TableName> written = new HashSet<>();
        Set<TableName> listed = new HashSet<>();
        for (TableEntry entry : job.dataInfo()) {
            TableEntry.Source from = entry.source();
            TableEntry.Target to = entry.target();
            listed.add(target.name(from.schemaName(), from.tableName()));
            if (entry.rows() != TableEntry.Rows.SKIP) {
                written.add(target.name(
                        to.schemaName() == null ? from.schemaName() : to.schemaName(),
                        requireNonNullElse(to.tableName(), from.tableName())));
            }
        }
        if (job.unlistedTables() == Job.UnlistedTables.COPY) {
            reading(job.connector().source(), "source", cancellation, Source::catalog).tables().keySet().stream()
                    .filter(job.discovery().scope())
                    .filter(table -> !listed.contains(table))
                    .forEach(written::add);
        }
        return written;
    }

    private static List<ReplacedTable> count(Source database, List<Table> tables) {
        Map<TableName, TableSize> sizes = database.measure(tables);
        return tables.stream()
                .map(table -> {
                    long estimate =
                            sizes.getOrDefault(table.name(), TableSize.EMPTY).rows();
                    boolean exact = estimate <= MOST_COUNTED;
                    return new ReplacedTable(table.name(), exact ? database.count(table) : estimate, exact);
                })
                .toList();
    }

    private <T> T reading(Endpoint endpoint, String role, Cancellation cancellation, Function<Source, T> work) {
        try (Source source = Connectors.of(endpoint).openSource(access(endpoint, role, cancellation))) {
            return work.apply(source);
        }
    }

    private Access access(Endpoint endpoint, String role, Cancellation cancellation) {
        return Access.of(endpoint, role, 1, passwords, cancellation);
    }

    private Endpoint withPassword(Endpoint endpoint) {
        String from = endpoint.passwordFrom();
        return from == null
                ? endpoint
                : endpoint.withPassword(FieldProblem.blaming(LoginForm.PASSWORD, () -> passwords.fetch(from)));
    }
}
