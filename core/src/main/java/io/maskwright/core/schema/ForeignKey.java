package io.maskwright.core.schema;

import java.util.List;

/** The columns of a table that reference those of its parent, in matching order. */
public record ForeignKey(
        String name, TableName table, List<String> columns, TableName parent, List<String> parentColumns) {}
