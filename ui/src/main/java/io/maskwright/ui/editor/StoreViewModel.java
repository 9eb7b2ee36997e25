package io.maskwright.ui.editor;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.Restartability;
import io.maskwright.core.library.Library;
import io.maskwright.core.library.SavedConnector;
import io.maskwright.core.secrets.KeyInfo;
import io.maskwright.ui.execution.TargetName;
import io.maskwright.ui.kit.Latest;
import io.maskwright.ui.kit.Notice;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Tone;
import io.maskwright.ui.kit.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** Where the job records its progress, and the key that it masks with. */
final class StoreViewModel {
    /**
     * A database that could hold the store.
     *
     * @param endpoint null for the job's target
     */
    record Place(String name, @Nullable Endpoint endpoint) {}

    private record Known(List<SavedConnector> connectors, List<KeyInfo> keys) {}

    private static final Place TARGET = new Place(Texts.get("editor.store.target"), null);

    final BooleanProperty enabled = new SimpleBooleanProperty();
    final ObservableList<Place> places = FXCollections.observableArrayList(TARGET);
    final ObjectProperty<Place> place = new SimpleObjectProperty<>(TARGET);

    /** Empty for the connection's default. */
    final ObjectProperty<String> schema = new SimpleObjectProperty<>("");

    final ObservableList<String> schemas = FXCollections.observableArrayList("");
    final StringProperty schemaError = new SimpleStringProperty("");
    final StringProperty table = new SimpleStringProperty("");
    final ObservableList<KeyInfo> keys = FXCollections.observableArrayList();

    /** Holds null if the job's key is not one of the workspace's. */
    final ObjectProperty<KeyInfo> key = new SimpleObjectProperty<>();

    private final Services services;
    private final Library library;
    private final EditedJob job;
    private final Latest schemaList = new Latest();
    private boolean showing;

    StoreViewModel(Services services, EditedJob job) {
        this.services = services;
        this.library = services.maskwright().library();
        this.job = job;
        Restartability store = job.get().restartability();
        enabled.set(store.enabled());
        table.set(store.tableName());
        enabled.subscribe((before, now) ->
                change(old -> new Restartability(now, old.dataSource(), old.schemaName(), old.tableName())));
        table.subscribe((before, now) -> change(old -> Restartability.isTableName(now)
                ? new Restartability(old.enabled(), old.dataSource(), old.schemaName(), now)
                : old));
        schema.subscribe((before, now) -> change(old -> new Restartability(
                old.enabled(), old.dataSource(), now == null || now.isEmpty() ? null : now, old.tableName())));
        place.subscribe((before, now) -> {
            if (!showing) {
                change(old -> new Restartability(old.enabled(), now.endpoint(), null, old.tableName()));
                readSchemas();
            }
        });
        key.subscribe((before, now) -> {
            if (!showing) {
                job.edit(current -> current.withKeyFingerprint(now.fingerprint()));
            }
        });
    }

    void enter() {
        services.attempt(
                "editor.store.failed",
                () -> new Known(library.connectors().list(), library.keys().list()),
                this::show);
        readSchemas();
    }

    boolean valid() {
        return !enabled.get() || Restartability.isTableName(table.get());
    }

    ObservableValue<String> tableError() {
        return table.map(name -> Restartability.isTableName(name) ? "" : Texts.get("editor.store.table.wrong"));
    }

    ObservableValue<String> environment() {
        return job.property()
                .map(current -> Optional.ofNullable(database(current))
                        .map(Endpoint::environment)
                        .orElse(Texts.get("editor.store.unlabelled")));
    }

    ObservableValue<String> keyPrompt() {
        return job.property()
                .map(Job::keyFingerprint)
                .map(fingerprint -> Texts.get("editor.key.foreign", fingerprint))
                .orElse(Texts.get("editor.key.default"));
    }

    ObservableValue<Notice> backup() {
        return key.map(chosen -> chosen.backedUp()
                ? null
                : new Notice(
                        Tone.WARNING, Texts.get("editor.key.backup.title"), Texts.get("editor.key.backup.text"), ""));
    }

    private void show(Known known) {
        Job current = job.get();
        Endpoint chosen = current.restartability().dataSource();
        List<Place> offered = new ArrayList<>(List.of(TARGET));
        known.connectors().stream()
                .filter(connector -> !connector.endpoint().production())
                .filter(connector -> !connector
                                .endpoint()
                                .equals(current.connector().source())
                        && !connector.endpoint().equals(current.connector().givenTarget()))
                .forEach(connector -> offered.add(new Place(connector.name(), connector.endpoint())));
        if (chosen != null && offered.stream().noneMatch(option -> chosen.equals(option.endpoint()))) {
            offered.add(new Place(TargetName.place(chosen.safeUrl()), chosen));
        }
        showing = true;
        places.setAll(offered);
        place.set(offered.stream()
                .filter(option -> Objects.equals(option.endpoint(), chosen))
                .findFirst()
                .orElseThrow());
        keys.setAll(known.keys());
        key.set(known.keys().stream()
                .filter(info -> info.fingerprint().equalsIgnoreCase(current.keyFingerprint()))
                .findFirst()
                .orElse(null));
        showing = false;
    }

    private void readSchemas() {
        Endpoint database = database(job.get());
        schemaError.set("");
        showSchemas(List.of());
        if (database != null) {
            schemaList.ask(
                    () -> library.inspections().schemas(database, new Cancellation()),
                    this::showSchemas,
                    failure -> schemaError.set(Wording.of(failure)));
        }
    }

    private void showSchemas(List<String> found) {
        String chosen = requireNonNullElse(job.get().restartability().schemaName(), "");
        showing = true;
        schemas.setAll(Stream.of(List.of(""), found, List.of(chosen))
                .flatMap(List::stream)
                .distinct()
                .toList());
        schema.set(chosen);
        showing = false;
    }

    /** Filling the lists makes their boxes change value, which is no choice of the user's. */
    private void change(UnaryOperator<Restartability> edit) {
        if (!showing) {
            job.edit(current -> current.withRestartability(edit.apply(current.restartability())));
        }
    }

    private static @Nullable Endpoint database(Job job) {
        Endpoint own = job.restartability().dataSource();
        return own == null ? job.connector().givenTarget() : own;
    }
}
