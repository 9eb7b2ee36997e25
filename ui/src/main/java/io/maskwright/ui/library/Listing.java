package io.maskwright.ui.library;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** The things of one kind that a screen lists, and which of them is open. */
public final class Listing<T> {
    private final Supplier<List<T>> source;
    private final Function<T, String> name;
    private final ObservableList<T> items = FXCollections.observableArrayList();
    private final ObjectProperty<Optional<T>> open = new SimpleObjectProperty<>();
    private final BooleanProperty loaded = new SimpleBooleanProperty();
    private final Submission loading = new Submission();
    private @Nullable T justSaved;
    private boolean replacingItems;
    private Runnable onAdded = () -> {};

    /** The source is asked in the background. */
    public Listing(Supplier<List<T>> source, Function<T, String> name) {
        this.source = source;
        this.name = name;
    }

    public void refresh() {
        reload(opened().map(name), open.get() != null && opened().isEmpty());
    }

    /** Reloads, and opens one that was just saved. */
    public void show(T wanted) {
        if (opened().isEmpty()) {
            onAdded.run();
        }
        justSaved = wanted;
        reload(Optional.of(name.apply(wanted)), false);
    }

    public void startAdding() {
        open.set(Optional.empty());
    }

    public void stopAdding() {
        onAdded.run();
        openOrFirst(Optional.empty());
    }

    ObservableList<T> items() {
        return items;
    }

    /** Holds null while nothing is open, and an empty value while a new one is being added. */
    ObjectProperty<Optional<T>> open() {
        return open;
    }

    BooleanProperty loaded() {
        return loaded;
    }

    Submission loading() {
        return loading;
    }

    boolean wasJustSaved(T item) {
        return item.equals(justSaved);
    }

    boolean isReplacingItems() {
        return replacingItems;
    }

    String nameOf(T item) {
        return name.apply(item);
    }

    /** What to do once the form for a new one has served. */
    void onAdded(Runnable action) {
        onAdded = action;
    }

    private Optional<T> opened() {
        return requireNonNullElse(open.get(), Optional.empty());
    }

    private void reload(Optional<String> wanted, boolean adding) {
        Optional<T> before = open.get();
        loading.run(unused -> source.get(), found -> {
            // She may have gone on to another, or begun a new one, while this was loading.
            boolean movedOn = !Objects.equals(before, open.get());
            if (!items.equals(found)) {
                replacingItems = true;
                items.setAll(found);
                replacingItems = false;
            }
            if (!adding && !movedOn) {
                openOrFirst(wanted);
            }
            loaded.set(true);
        });
    }

    private void openOrFirst(Optional<String> wanted) {
        Optional<T> item = items.stream()
                .filter(candidate -> wanted.equals(Optional.of(name.apply(candidate))))
                .findFirst()
                .or(() -> items.stream().findFirst());
        open.set(item.isPresent() ? item : null);
    }
}
