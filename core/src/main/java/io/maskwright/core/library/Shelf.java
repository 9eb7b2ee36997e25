package io.maskwright.core.library;

import io.maskwright.core.problem.FieldProblem;
import io.maskwright.core.workspace.Document;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Things of one kind in one document, under names that differ by more than letter case. */
final class Shelf<T extends Named> {
    private final Document<T[]> document;
    private final T[] none;
    private final String noun;

    Shelf(Document<T[]> document, T[] none, String noun) {
        this.document = document;
        this.none = none;
        this.noun = noun;
    }

    Ids ids() {
        return Ids.beside(document);
    }

    /** In alphabetical order. */
    List<T> list() {
        return List.of(document.read().orElse(none));
    }

    Optional<T> find(@Nullable String name) {
        return list().stream().filter(item -> item.name().equals(name)).findFirst();
    }

    /** Throws a {@link FieldProblem} unless the name is free, or is the one that the thing had. */
    void checkName(@Nullable String previousName, String name) {
        checkName(list(), previousName, name);
    }

    /** Replaces the one with the previous name, or adds it if that is null. */
    void put(@Nullable String previousName, T item) {
        change(items -> {
            checkName(items, previousName, item.name());
            items.removeIf(old -> old.name().equals(previousName));
            items.add(item);
            items.sort(Comparator.comparing(Named::name, String.CASE_INSENSITIVE_ORDER));
        });
        if (previousName != null) {
            ids().rename(previousName, item.name());
        }
    }

    void remove(String name) {
        ids().remove(name);
        change(items -> items.removeIf(item -> item.name().equals(name)));
    }

    private void checkName(List<T> items, @Nullable String previousName, String name) {
        Names.check(
                noun,
                name,
                items.stream()
                        .map(Named::name)
                        .filter(other -> !other.equals(previousName))
                        .toList());
    }

    private void change(Consumer<List<T>> edit) {
        document.update(stored -> {
            List<T> items = new ArrayList<>(Arrays.asList(stored.orElse(none)));
            edit.accept(items);
            return items.toArray(none);
        });
    }
}
