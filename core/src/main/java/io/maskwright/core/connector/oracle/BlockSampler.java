package io.maskwright.core.connector.oracle;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.connector.Chunks;
import io.maskwright.core.connector.Sample;
import io.maskwright.core.connector.Sampler;
import io.maskwright.core.connector.jdbc.KeySampler;
import io.maskwright.core.connector.jdbc.Pool;
import io.maskwright.core.connector.jdbc.ResultRows;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.schema.TableSize;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;

/** Samples blocks from all over a table. The fixed seed gives the same ones every time. */
record BlockSampler(Pool pool, OracleDialect dialect, Map<TableName, TableSize> sizes) implements Sampler {
    /** A block's rows are alike, so this many times more are read than kept. */
    private static final int THINNING = 20;

    private static final int LONGEST_LIST = 1000;
    private static final BigDecimal SMALLEST_PERCENT = new BigDecimal("0.000001");

    /** A table, cut to blocks that hold about so many of its rows. */
    static String blocks(TableName table, long estimatedRows, long wanted) {
        if (estimatedRows <= wanted) {
            return Sql.name(table);
        }
        BigDecimal percent = BigDecimal.valueOf(100 * wanted)
                .divide(BigDecimal.valueOf(estimatedRows), SMALLEST_PERCENT.scale(), RoundingMode.DOWN);
        return Sql.name(table) + " SAMPLE BLOCK ("
                + percent.max(SMALLEST_PERCENT).stripTrailingZeros().toPlainString() + ") SEED (1)";
    }

    @Override
    public Sample spread(Table table, List<Column> columns, int rows) {
        long estimate = estimate(table);
        long step = Math.min(THINNING, estimate / Math.max(1, rows));
        String limit = "ROWNUM <= " + rows;
        if (step > 1) {
            Sample spread = read(
                    columns,
                    blocks(table.name(), estimate, (long) rows * THINNING) + " WHERE ORA_HASH(ROWID, " + (step - 1)
                            + ") = 0 AND " + limit,
                    rows);
            // An estimate that is far too high leaves too few.
            if (spread.rows().rows() >= rows / 4 || spread.rows().size() > Sample.MAX_BYTES) {
                return spread;
            }
        }
        return read(columns, Sql.name(table.name()) + " WHERE " + limit, rows);
    }

    @Override
    public Sample filled(Table table, List<Column> columns, int rows) {
        String anyFilled = columns.stream()
                .map(column -> Sql.name(column.name()) + " IS NOT NULL")
                .collect(joining(" OR "));
        return read(
                columns,
                blocks(table.name(), estimate(table), SCAN_ROWS) + " WHERE (" + anyFilled + ") AND ROWNUM <= " + rows,
                rows);
    }

    /** LOBs cannot be compared. */
    @Override
    public int countHeld(Table table, Column column, boolean indexed, List<String> values) {
        KeySampler standard = new KeySampler(pool, dialect);
        return dialect.large(column)
                ? 0
                : Chunks.of(values, LONGEST_LIST).stream()
                        .mapToInt(chunk -> standard.countHeld(table, column, indexed, chunk))
                        .sum();
    }

    private long estimate(Table table) {
        return sizes.getOrDefault(table.name(), TableSize.EMPTY).rows();
    }

    private Sample read(List<Column> columns, String from, int rows) {
        return pool.with(session -> {
            ResultRows reader = new ResultRows(session, dialect, columns);
            return reader.sample(List.of(reader.select(dialect::shortened) + from), rows);
        });
    }
}
