package io.maskwright.core.connector;

import java.util.List;

/** The restartability table, seen as text records under a kind and an item. */
public interface Records {
    record Entry(String kind, String item, String detail) {}

    void createIfMissing();

    List<Entry> all();

    /** Fails if the record exists, which keeps a unit from being loaded twice. */
    void insert(Entry entry);

    default void insert(List<Entry> entries) {
        entries.forEach(this::insert);
    }

    /** Changes the detail of a record that exists. */
    default void update(Entry entry) {
        put(List.of(entry));
    }

    void delete(String kind, String item);

    /** Deletes the records of a kind whose item starts with a prefix of letters, digits and slashes. */
    void deleteStartingWith(String kind, String prefix);

    void drop();

    default void put(List<Entry> entries) {
        entries.forEach(entry -> delete(entry.kind(), entry.item()));
        insert(entries);
    }
}
