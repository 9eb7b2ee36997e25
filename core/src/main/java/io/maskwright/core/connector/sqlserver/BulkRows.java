package io.maskwright.core.connector.sqlserver;

import com.microsoft.sqlserver.jdbc.ISQLServerBulkData;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Rows as bulk copy pulls them. Its ordinals start at 1. */
final class BulkRows implements ISQLServerBulkData {
    private final transient List<BulkColumn> columns;
    private final transient List<Object[]> rows;
    private int at = -1;

    BulkRows(List<BulkColumn> columns, List<Object[]> rows) {
        this.columns = columns;
        this.rows = rows;
    }

    @Override
    public Set<Integer> getColumnOrdinals() {
        return new TreeSet<>(IntStream.rangeClosed(1, columns.size()).boxed().toList());
    }

    @Override
    public String getColumnName(int ordinal) {
        return columns.get(ordinal - 1).name();
    }

    @Override
    public int getColumnType(int ordinal) {
        return columns.get(ordinal - 1).jdbcType();
    }

    @Override
    public int getPrecision(int ordinal) {
        return columns.get(ordinal - 1).precision();
    }

    @Override
    public int getScale(int ordinal) {
        return columns.get(ordinal - 1).scale();
    }

    @Override
    public Object[] getRowData() {
        return rows.get(at);
    }

    @Override
    public boolean next() {
        return ++at < rows.size();
    }
}
