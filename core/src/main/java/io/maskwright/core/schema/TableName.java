package io.maskwright.core.schema;

import java.util.Comparator;

/** A table's exact, case-sensitive name. The schema is empty in a database that has none. */
public record TableName(String schema, String name) implements Comparable<TableName> {
    private static final Comparator<TableName> ORDER =
            Comparator.comparing(TableName::schema).thenComparing(TableName::name);

    /** Whether a user who typed {@code table} or {@code schema.table} meant this one. */
    public boolean answersTo(String typed) {
        return name.equals(typed) || toString().equals(typed);
    }

    @Override
    public int compareTo(TableName other) {
        return ORDER.compare(this, other);
    }

    @Override
    public String toString() {
        return schema.isEmpty() ? name : schema + "." + name;
    }
}
