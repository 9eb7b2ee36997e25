package io.maskwright.core.connector.sqlserver;

import io.maskwright.core.connector.Sample;
import io.maskwright.core.connector.Sampler;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Table;
import java.util.List;

/** The shared sampler, kept from comparing the types that the server cannot compare. */
record SqlServerSampler(Sampler keys) implements Sampler {
    @Override
    public Sample spread(Table table, List<Column> columns, int rows) {
        return keys.spread(table, columns, rows);
    }

    @Override
    public Sample filled(Table table, List<Column> columns, int rows) {
        return keys.filled(table, columns, rows);
    }

    @Override
    public int countHeld(Table table, Column column, boolean indexed, List<String> values) {
        return SqlServerTypes.comparable(column.type()) && !values.isEmpty()
                ? keys.countHeld(table, column, indexed, values)
                : 0;
    }
}
