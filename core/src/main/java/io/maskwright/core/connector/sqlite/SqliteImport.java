package io.maskwright.core.connector.sqlite;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.masking.NonConformantValue;
import io.maskwright.core.rows.FieldImporter;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnType;
import io.maskwright.core.schema.Constraint;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.ValueKind;
import java.math.BigDecimal;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tables and values that come from another kind of database. */
final class SqliteImport {
    /** SQLite keeps a decimal as a double, which holds fifteen digits. */
    private static final Pattern SHORT_DECIMAL =
            Pattern.compile("(?i)(?:numeric|decimal|number)\\((?:\\d|1[0-5])(?:, ?\\d+)?\\)");

    private static final Pattern FLOATING = Pattern.compile("(?i).*(real|double|float).*");
    private static final Pattern NUMBER = Pattern.compile("\\s*[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d{1,3})?\\s*");

    private SqliteImport() {}

    /** The declared type under which every value of a column stays as it is. */
    static String typeFor(ColumnType type) {
        if (type.trait() == ColumnType.Trait.RAW || type.kind() == ValueKind.BINARY) {
            return "BLOB";
        }
        if (type.base().equals("boolean")
                || (type.kind() == ValueKind.INTEGER && !type.base().equals("bigint unsigned"))) {
            return "INTEGER";
        }
        if (type.kind() == ValueKind.DECIMAL && FLOATING.matcher(type.base()).matches()) {
            return "REAL";
        }
        return type.kind() == ValueKind.DECIMAL
                        && SHORT_DECIMAL.matcher(type.base()).matches()
                ? "NUMERIC"
                : "TEXT";
    }

    static String createTable(Table table) {
        Stream<String> columns = table.columns().stream()
                .map(column -> Sql.name(column.name()) + " " + column.type().declared()
                        + (column.nullable() ? "" : " NOT NULL"));
        Stream<String> keys = table.constraints().stream()
                .map(key -> (key.type() == Constraint.Type.PRIMARY_KEY ? "PRIMARY KEY (" : "UNIQUE (")
                        + Sql.names(key.columns()) + ")");
        Stream<String> references = table.foreignKeys().stream().map(Sql::foreignKey);
        return Stream.of(columns, keys, references)
                .flatMap(part -> part)
                .collect(joining(",\n  ", "CREATE TABLE " + Sql.name(table.name()) + " (\n  ", "\n)"));
    }

    static FieldImporter importer(Column from, Column to) {
        boolean truth = from.type().base().equals("boolean");
        boolean converts = !Set.of("TEXT", "BLOB").contains(to.type().base());
        boolean real = to.type().base().equals("REAL");
        return (values, index, binary, out) -> {
            String text = converts && !binary ? values.text(index) : "";
            if (truth && converts) {
                SqliteFormat.addNumber(out, SqliteFormat.INTEGER, text.equals("t") ? 1 : 0);
            } else if (real && text.matches("-?Infinity")) {
                SqliteFormat.addNumber(out, SqliteFormat.REAL, Double.doubleToRawLongBits(Double.parseDouble(text)));
            } else if (NUMBER.matcher(text).matches()) {
                addNumber(text.strip(), real, index, out);
            } else {
                SqliteFormat.addBytes(
                        out,
                        binary ? SqliteFormat.BLOB : SqliteFormat.TEXT_VALUE,
                        values.bytes(),
                        values.start(index),
                        values.length(index));
            }
        };
    }

    private static void addNumber(String text, boolean real, int index, RowBatch out) {
        BigDecimal number = new BigDecimal(text);
        if (text.matches("[+-]?0\\d.*")) {
            throw new NonConformantValue(index, "would lose its leading zero");
        }
        if (!real
                && number.stripTrailingZeros().scale() <= 0
                && number.toBigInteger().bitLength() < Long.SIZE) {
            SqliteFormat.addNumber(out, SqliteFormat.INTEGER, number.longValue());
            return;
        }
        double nearest = Double.parseDouble(text);
        if (Double.isInfinite(nearest)
                || new BigDecimal(nearest)
                                .round(new java.math.MathContext(number.precision()))
                                .compareTo(number)
                        != 0) {
            throw new NonConformantValue(index, "has more digits than SQLite keeps");
        }
        SqliteFormat.addNumber(out, SqliteFormat.REAL, Double.doubleToRawLongBits(nearest));
    }
}
