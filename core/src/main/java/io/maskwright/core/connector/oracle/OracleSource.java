package io.maskwright.core.connector.oracle;

import static java.util.stream.Collectors.toSet;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.SharingSource;
import io.maskwright.core.connector.Snapshot;
import io.maskwright.core.connector.Structure;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.schema.TableSize;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

final class OracleSource extends OracleDatabase implements SharingSource {
    OracleSource(Access access) {
        super(access);
    }

    @Override
    public List<Finding> checkReadable(List<Table> tables) {
        List<Finding> findings = new ArrayList<>(unreadable(tables));
        findings.addAll(pool.with(session ->
                new SourceChecks(session, tables.stream().map(Table::name).toList()).run()));
        return findings;
    }

    @Override
    public Map<TableName, TableSize> measure(List<Table> tables) {
        Map<TableName, TableSize> sizes = pool.with(DataDictionary::sizes);
        sizes.keySet().retainAll(tables.stream().map(Table::name).collect(toSet()));
        return sizes;
    }

    @Override
    public Structure structure(Structure.Request request) {
        return pool.with(session -> new OracleStructure(session, request).build());
    }

    @Override
    public Snapshot snapshot(List<TableCopy> copies) {
        return snapshot(copies, false);
    }

    @Override
    public String ticket(Snapshot own) {
        return ((OracleSnapshot) own).asOf();
    }

    @Override
    public Snapshot join(String ticket) {
        return new OracleSnapshot(pool, dialect, ticket);
    }

    Snapshot snapshot(List<TableCopy> copies, boolean sorted) {
        return pool.with(session -> new OracleSnapshot(pool, dialect, session, copies, sorted));
    }
}
