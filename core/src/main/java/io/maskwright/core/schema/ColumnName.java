package io.maskwright.core.schema;

public record ColumnName(TableName table, String column) {
    @Override
    public String toString() {
        return table + "." + column;
    }
}
