package io.maskwright.core.schema;

import java.util.List;
import java.util.stream.Stream;

/** The columns of a table that reference those of its parent, in matching order. */
public record ForeignKey(
        String name, TableName table, List<String> columns, TableName parent, List<String> parentColumns) {
    /** With the columns of another part of it after its own, since catalogs list a key column by column. */
    public ForeignKey followedBy(ForeignKey next) {
        return new ForeignKey(
                name,
                table,
                Stream.concat(columns.stream(), next.columns.stream()).toList(),
                parent,
                Stream.concat(parentColumns.stream(), next.parentColumns.stream())
                        .toList());
    }
}
