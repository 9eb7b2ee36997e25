package io.maskwright.ui.subset;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.SubsetStart;
import io.maskwright.core.library.Library;
import io.maskwright.core.plan.SubsetOutline;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.subset.Reach;
import io.maskwright.core.subset.Share;
import io.maskwright.ui.kit.Latest;
import io.maskwright.ui.kit.Notice;
import io.maskwright.ui.kit.Texts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import org.jspecify.annotations.Nullable;

/** A job's subset: where it starts, how far it reaches, and the rows that each table will get. */
public final class SubsetViewModel {
    /** Up to so many tables are drawn all at once, unless she asks for more. */
    private static final int FEW_TABLES = 40;

    enum Scope {
        ALL,
        REACH,
        AROUND
    }

    /** What the diagram draws. */
    record Picture(List<TableRow> tables, List<ForeignKey> links) {}

    final StringProperty search = new SimpleStringProperty("");
    final ObjectProperty<Scope> scope = new SimpleObjectProperty<>(Scope.AROUND);
    final ObjectProperty<TableName> selected = new SimpleObjectProperty<>();
    final ObjectProperty<Picture> picture = new SimpleObjectProperty<>(new Picture(List.of(), List.of()));
    final ObjectProperty<Notice> problem = new SimpleObjectProperty<>();
    final StringProperty summary = new SimpleStringProperty("");
    final ObservableList<SubsetStart> starts = FXCollections.observableArrayList();
    final ObservableList<TableRow> tables = FXCollections.observableArrayList();
    final FilteredList<TableRow> shown = new FilteredList<>(tables);

    private final Library library;
    private final Supplier<Job> job;
    private final Consumer<List<SubsetStart>> onChange;
    private final Latest asking = new Latest();
    private Cancellation cancellation = new Cancellation();
    private @Nullable SubsetOutline outline;
    private @Nullable Job settled;

    /** The job is given as it would be with the tables that are ticked now. */
    public SubsetViewModel(Library library, Supplier<Job> job, Consumer<List<SubsetStart>> onChange) {
        this.library = library;
        this.job = job;
        this.onChange = onChange;
        search.subscribe((before, now) -> shown.setPredicate(table -> table.name()
                .toString()
                .toLowerCase(Locale.ROOT)
                .contains(now.strip().toLowerCase(Locale.ROOT))));
        scope.subscribe((before, now) -> draw());
        selected.subscribe((before, now) -> {
            if (now != null && (scope.get() == Scope.AROUND || !isDrawn(now))) {
                scope.set(Scope.AROUND);
                draw();
            }
        });
    }

    ObservableValue<Boolean> working() {
        return asking.waiting();
    }

    /** Counts only if the job has changed since, as counting may keep the source busy. */
    public void enter() {
        if (!job.get().equals(settled)) {
            refresh();
        }
    }

    /** Ends the statement that the source is running. */
    public void stop() {
        if (asking.waiting().get()) {
            cancellation.cancel();
            asking.forget();
            summary.set(Texts.get("subset.stopped"));
        }
    }

    void refresh() {
        stop();
        Job now = job.get();
        Cancellation own = new Cancellation();
        cancellation = own;
        settled = null;
        starts.setAll(now.subset());
        problem.set(null);
        summary.set(Texts.get("subset.reading"));
        asking.ask(() -> library.inspections().outline(now, own), read -> outlined(read, own), this::failed);
    }

    /** Adds a start, or puts it in the place of another; or, given no new one, removes that. */
    void replace(Optional<SubsetStart> old, Optional<SubsetStart> start) {
        List<SubsetStart> edited = new ArrayList<>(starts);
        int at = old.map(edited::indexOf).orElse(edited.size());
        old.ifPresent(edited::remove);
        start.ifPresent(added -> edited.add(at, added));
        onChange.accept(edited);
        refresh();
    }

    List<TableName> copiedTables() {
        return tables.stream()
                .filter(table -> table.role().isPresent())
                .map(TableRow::name)
                .sorted()
                .toList();
    }

    TableName tableOf(SubsetStart start) {
        return outline != null
                ? outline.tableOf(start)
                : new TableName(requireNonNullElse(start.schemaName(), ""), start.tableName());
    }

    private void outlined(SubsetOutline read, Cancellation own) {
        boolean whole = read.job().subset().isEmpty();
        boolean sameKind = outline != null && outline.job().subset().isEmpty() == whole;
        outline = read;
        show(read, List.of());
        if (!sameKind) {
            scope.set(read.tables().size() <= FEW_TABLES ? Scope.ALL : whole ? Scope.AROUND : Scope.REACH);
        }
        if (whole) {
            settled = read.job();
            summary.set(Texts.get("subset.none"));
            return;
        }
        summary.set(Texts.get("subset.counting"));
        asking.ask(
                () -> library.inspections().shares(read, library.subsetMeans(read.job(), own)),
                shares -> counted(read, shares),
                this::failed);
    }

    private void counted(SubsetOutline read, List<Share> shares) {
        settled = read.job();
        show(read, shares);
        summary.set(Texts.get(
                shares.stream().allMatch(Share::exact) ? "subset.summary" : "subset.summary.about",
                shares.stream().mapToLong(Share::rows).sum(),
                tables.stream().filter(TableRow::narrowed).count(),
                shares.size()));
    }

    private void failed(Throwable failure) {
        summary.set("");
        problem.set(Notice.of(Texts.get("subset.failed"), failure));
    }

    private void show(SubsetOutline read, List<Share> shares) {
        Map<TableName, Share> byTable = shares.stream().collect(toMap(Share::table, share -> share));
        tables.setAll(read.tables().stream()
                .map(table -> new TableRow(table, read.role(table), Optional.ofNullable(byTable.get(table))))
                .sorted(Comparator.comparing((TableRow table) -> table.role().isEmpty())
                        .thenComparing(table -> table.role().orElse(Reach.Role.WHOLE)))
                .toList());
        draw();
    }

    private boolean isDrawn(TableName table) {
        return picture.get().tables().stream().anyMatch(drawn -> drawn.name().equals(table));
    }

    private void draw() {
        List<ForeignKey> links = outline == null ? List.of() : outline.references();
        Set<TableName> centre = tables.stream()
                .filter(table -> switch (scope.get()) {
                    case ALL -> true;
                    case REACH -> table.narrowed() || starts.isEmpty();
                    case AROUND ->
                        table.name()
                                .equals(requireNonNullElse(
                                        selected.get(), tables.get(0).name()));
                })
                .map(TableRow::name)
                .collect(toSet());
        // The tables next to the reach are drawn too: a whole one brings in the rows that it references.
        Set<TableName> drawn = new HashSet<>(centre);
        links.stream()
                .filter(link -> centre.contains(link.table()) || centre.contains(link.parent()))
                .forEach(link -> drawn.addAll(List.of(link.table(), link.parent())));
        picture.set(new Picture(
                tables.stream().filter(table -> drawn.contains(table.name())).toList(),
                links.stream()
                        .filter(link -> drawn.contains(link.table()) && drawn.contains(link.parent()))
                        .toList()));
    }
}
