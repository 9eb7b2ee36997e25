package io.maskwright.core.connector.mariadb;

import static java.util.stream.Collectors.toSet;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.Snapshot;
import io.maskwright.core.connector.Source;
import io.maskwright.core.connector.Structure;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.jdbc.CatalogDraft;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.schema.TableSize;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

final class MariaSource extends MariaDatabase implements Source {
    MariaSource(Access access) {
        super(access, true, access.maxConnections());
    }

    @Override
    public List<Finding> checkReadable(List<Table> tables) {
        return unreadable(tables);
    }

    @Override
    public Map<TableName, TableSize> measure(List<Table> tables) {
        Map<TableName, TableSize> sizes = pool.with(MariaSource::sizes);
        sizes.keySet().retainAll(tables.stream().map(Table::name).collect(toSet()));
        return sizes;
    }

    static Map<TableName, TableSize> sizes(Session session) {
        Map<TableName, TableSize> sizes = new HashMap<>();
        session.each(
                "SELECT '', table_name, table_rows, data_length, data_length + index_length FROM information_schema.tables WHERE table_schema = DATABASE()",
                row -> sizes.put(
                        CatalogDraft.name(row), new TableSize(row.getLong(3), row.getLong(4), row.getLong(5))));
        return sizes;
    }

    @Override
    public Structure structure(Structure.Request request) {
        return pool.with(session -> new MariaStructure(session, request).build());
    }

    @Override
    public Snapshot snapshot(List<TableCopy> copies) {
        return MariaSnapshot.open(pool, dialect, copies);
    }
}
