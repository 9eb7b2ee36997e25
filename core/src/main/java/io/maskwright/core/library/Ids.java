package io.maskwright.core.library;

import static java.util.stream.Collectors.toSet;

import io.maskwright.core.workspace.Document;
import io.maskwright.core.workspace.Workspace;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Whole numbers for the things of one kind, by which scripts name them. A number follows its thing through a renaming,
 * ends with it, and is never given again. Nothing is stored until a number is first asked for.
 */
public final class Ids {
    private final Document<Stored> document;

    /**
     * One thing's number.
     *
     * @param key its name, or the path of its file
     * @param scripted whether a script made it, and not a person
     */
    public record Entry(long id, String key, boolean scripted) {}

    record Stored(long lastId, List<Entry> entries) {
        static final Stored NONE = new Stored(0, List.of());
    }

    /** The name is that of a document of the workspace. */
    public Ids(Workspace workspace, String name) {
        this(new Document<>(workspace, name, Stored.class));
    }

    private Ids(Document<Stored> document) {
        this.document = document;
    }

    static Ids beside(Document<?> things) {
        return new Ids(things.sibling("ids-" + things.file().getFileName(), Stored.class));
    }

    /** Oldest first. */
    public List<Entry> list() {
        return document.read().orElse(Stored.NONE).entries();
    }

    public Optional<Entry> find(long id) {
        return list().stream().filter(entry -> entry.id() == id).findFirst();
    }

    /** The entries of these things, oldest first. Those that have no number yet get one, as made by a person. */
    public List<Entry> number(Collection<String> keys) {
        List<Entry> entries = list();
        if (!entries.stream().map(Entry::key).collect(toSet()).containsAll(keys)) {
            entries = document.update(stored -> adding(stored.orElse(Stored.NONE), keys, false))
                    .entries();
        }
        Set<String> wanted = Set.copyOf(keys);
        return entries.stream().filter(entry -> wanted.contains(entry.key())).toList();
    }

    /** Gives a new number to what a script has just made. */
    public Entry add(String key) {
        List<Entry> entries = document.update(
                        found -> adding(without(found.orElse(Stored.NONE), key), List.of(key), true))
                .entries();
        return entries.get(entries.size() - 1);
    }

    public void remove(String key) {
        if (has(key)) {
            document.update(stored -> without(stored.orElse(Stored.NONE), key));
        }
    }

    void rename(String from, String to) {
        if (!from.equals(to) && has(from)) {
            document.update(found -> {
                Stored stored = without(found.orElse(Stored.NONE), to);
                return new Stored(
                        stored.lastId(),
                        stored.entries().stream()
                                .map(entry ->
                                        entry.key().equals(from) ? new Entry(entry.id(), to, entry.scripted()) : entry)
                                .toList());
            });
        }
    }

    private boolean has(String key) {
        return list().stream().anyMatch(entry -> entry.key().equals(key));
    }

    private static Stored adding(Stored stored, Collection<String> keys, boolean scripted) {
        List<Entry> entries = new ArrayList<>(stored.entries());
        Set<String> known = entries.stream().map(Entry::key).collect(Collectors.toCollection(HashSet::new));
        long last = stored.lastId();
        for (String key : keys) {
            if (known.add(key)) {
                entries.add(new Entry(++last, key, scripted));
            }
        }
        return new Stored(last, entries);
    }

    private static Stored without(Stored stored, String key) {
        return new Stored(
                stored.lastId(),
                stored.entries().stream()
                        .filter(entry -> !entry.key().equals(key))
                        .toList());
    }
}
