package io.maskwright.core.connector;

import io.maskwright.core.problem.Finding;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.schema.TableSize;
import java.util.List;
import java.util.Map;

/** A database that is only read. */
public interface Source extends Database {
    /** Whatever would keep these tables from being read in full: privileges, row security, hidden data. */
    List<Finding> checkReadable(List<Table> tables);

    Map<TableName, TableSize> measure(List<Table> tables);

    long count(Table table);

    Sample sample(Table table, List<Column> columns, int rows);

    Structure structure(Structure.Request request);

    /** Freezes the view of these tables. While it is open it may hold every connection, so use nothing else. */
    Snapshot snapshot(List<TableCopy> copies);
}
