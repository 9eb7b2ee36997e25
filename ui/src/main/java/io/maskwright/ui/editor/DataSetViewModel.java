package io.maskwright.ui.editor;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.job.DataSet;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.TableEntry;
import io.maskwright.core.library.Inspections;
import io.maskwright.core.library.Library;
import io.maskwright.core.problem.Sizes;
import io.maskwright.core.schema.TableName;
import io.maskwright.ui.kit.Latest;
import io.maskwright.ui.kit.Notice;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Tone;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import org.jspecify.annotations.Nullable;

/** The source's tables, of which the job copies those that are ticked. */
final class DataSetViewModel {
    final StringProperty search = new SimpleStringProperty("");

    /** Empty for all schemas. */
    final ObjectProperty<String> schema = new SimpleObjectProperty<>("");

    final ObservableList<String> schemas = FXCollections.observableArrayList("");
    final ObjectProperty<Notice> problem = new SimpleObjectProperty<>();
    final StringProperty summary = new SimpleStringProperty("");

    private final Library library;
    private final EditedJob job;
    private final ObservableList<TableChoice> tables = FXCollections.observableArrayList();
    private final FilteredList<TableChoice> shown = new FilteredList<>(tables);
    private final Latest reading = new Latest();
    private Cancellation cancellation = new Cancellation();
    private @Nullable Endpoint readFrom;
    private boolean tickingMany;

    DataSetViewModel(Library library, EditedJob job) {
        this.library = library;
        this.job = job;
        search.subscribe((before, now) -> filter());
        schema.subscribe((before, now) -> filter());
    }

    ObservableList<TableChoice> shown() {
        return shown;
    }

    ObservableValue<Boolean> reading() {
        return reading.waiting();
    }

    void enter() {
        if (job.get().connector().source().equals(readFrom)) {
            showJob();
        } else {
            read();
        }
    }

    void read() {
        Endpoint source = job.get().connector().source();
        cancellation.cancel();
        Cancellation own = new Cancellation();
        cancellation = own;
        readFrom = null;
        tables.clear();
        problem.set(null);
        summary.set("");
        reading.ask(
                () -> library.inspections().tables(source, own),
                found -> {
                    readFrom = source;
                    show(found);
                },
                failure -> problem.set(Notice.of(Texts.get("editor.tables.failed"), failure)));
    }

    /** Ticks or unticks all that the search and the schema leave in sight. */
    void tickShown(boolean ticked) {
        tickingMany = true;
        shown.forEach(table -> table.ticked().set(ticked));
        tickingMany = false;
        ticksChanged();
    }

    /** Puts the ticks into the job. A table that is ticked again gets its decisions back. */
    boolean commit() {
        if (!job.get().connector().source().equals(readFrom)) {
            return problem.get() == null || !job.isNew();
        }
        Set<TableName> wanted = ticked().map(TableChoice::name).collect(toSet());
        if (wanted.isEmpty()) {
            problem.set(new Notice(
                    Tone.DANGER,
                    Texts.get("editor.tables.none"),
                    Texts.get("editor.tables.none.text", tables.size()),
                    ""));
            return false;
        }
        DataSet before = dataSet();
        if (!wanted.stream().allMatch(before::copies)) {
            job.needsDiscovery().set(true);
        }
        List<TableEntry> earlier = job.unticked().get();
        job.unticked().set(before.leftOut(wanted, earlier));
        job.edit(current -> before.copying(wanted, earlier));
        return true;
    }

    /** The job as it would be with these ticks. */
    Job asTicked() {
        return dataSet()
                .copying(
                        ticked().map(TableChoice::name).collect(toSet()),
                        job.unticked().get());
    }

    TableEntry entry(TableChoice table) {
        return dataSet().entry(table.name());
    }

    void change(TableChoice table, TableEntry.Source source, TableEntry.Target target) {
        table.ticked().set(true);
        commit();
        job.edit(current -> dataSet().withEntry(table.name(), source, target));
        table.target().set(targetOf(table, dataSet()));
    }

    private void show(List<Inspections.SizedTable> found) {
        List<TableChoice> choices = found.stream().map(TableChoice::new).toList();
        choices.forEach(table -> table.ticked().subscribe((before, now) -> ticksChanged()));
        schemas.setAll(Stream.concat(
                        Stream.of(""), found.stream().map(table -> table.name().schema()))
                .distinct()
                .toList());
        schema.set("");
        tables.setAll(choices);
        showJob();
    }

    private void showJob() {
        DataSet dataSet = dataSet();
        tickingMany = true;
        for (TableChoice table : tables) {
            table.ticked().set(dataSet.copies(table.name()));
            table.target().set(targetOf(table, dataSet));
        }
        tickingMany = false;
        ticksChanged();
    }

    private void ticksChanged() {
        if (!tickingMany) {
            long bytes = ticked().mapToLong(table -> table.size().bytes()).sum();
            long rows = ticked().mapToLong(table -> table.size().rows()).sum();
            job.bytes().set(bytes);
            problem.set(null);
            summary.set(Texts.get("editor.tables.summary", ticked().count(), tables.size(), rows, Sizes.text(bytes)));
        }
    }

    private void filter() {
        String text = search.get().strip().toLowerCase(Locale.ROOT);
        String only = requireNonNullElse(schema.get(), "");
        shown.setPredicate(table -> (only.isEmpty() || table.name().schema().equals(only))
                && table.searchable().contains(text));
    }

    private Stream<TableChoice> ticked() {
        return tables.stream().filter(table -> table.ticked().get());
    }

    private DataSet dataSet() {
        return new DataSet(job.get(), tables.stream().map(TableChoice::name).toList());
    }

    private static String targetOf(TableChoice table, DataSet dataSet) {
        TableEntry entry = dataSet.entry(table.name());
        TableName target = new TableName(
                requireNonNullElse(entry.target().schemaName(), table.name().schema()),
                requireNonNullElse(entry.target().tableName(), table.name().name()));
        String name = target.equals(table.name()) ? Texts.get("editor.tables.same") : target.toString();
        return entry.rows() == TableEntry.Rows.NONE ? Texts.get("editor.tables.emptied", name) : name;
    }
}
