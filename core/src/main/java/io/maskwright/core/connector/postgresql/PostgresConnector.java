package io.maskwright.core.connector.postgresql;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.Connector;
import io.maskwright.core.connector.LoginForm;
import io.maskwright.core.connector.Source;
import io.maskwright.core.connector.Target;
import io.maskwright.core.rows.RowFormat;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnType;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.ValueKind;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** PostgreSQL 12 and later. */
public final class PostgresConnector implements Connector {
    private static final List<String> INTEGERS = List.of("smallint", "integer", "bigint");
    private static final Pattern NUMERIC = Pattern.compile("numeric\\((\\d+),(-?\\d+)\\)");

    @Override
    public String name() {
        return "PostgreSQL";
    }

    @Override
    public List<String> urlPrefixes() {
        return List.of("jdbc:postgresql:");
    }

    @Override
    public LoginForm loginForm() {
        return new PostgresLogin();
    }

    @Override
    public Source openSource(Access access) {
        return new PostgresSource(access);
    }

    @Override
    public Target openTarget(Access access) {
        return new PostgresTarget(access);
    }

    @Override
    public boolean carries(ColumnType from, ColumnType to, boolean masked) {
        if (from.base().equals(to.base())) {
            return true;
        }
        if (from.kind() == ValueKind.TEXT && to.kind() == ValueKind.TEXT) {
            // Padding would be added or lost between CHAR and anything else.
            return masked || (!padded(from) && !padded(to) && to.maxLength() >= from.maxLength());
        }
        if (from.kind() == ValueKind.INTEGER && to.kind() == ValueKind.INTEGER) {
            return INTEGERS.indexOf(to.base()) > INTEGERS.indexOf(from.base());
        }
        Matcher narrow = NUMERIC.matcher(from.base());
        Matcher wide = NUMERIC.matcher(to.base());
        return narrow.matches()
                && (to.base().equals("numeric")
                        || (wide.matches()
                                && wide.group(2).equals(narrow.group(2))
                                && Integer.parseInt(wide.group(1)) >= Integer.parseInt(narrow.group(1))));
    }

    @Override
    public RowFormat chooseFormat(List<Column> columns, Table target, List<Column> decoded) {
        // Binary COPY between different types can load garbage without an error.
        boolean binary = columns.stream()
                        .allMatch(column -> target.column(column.name())
                                .filter(other -> sameBinaryForm(column.type(), other.type()))
                                .isPresent())
                && decoded.stream()
                        .allMatch(column -> BinaryFormat.INSTANCE.codec(column).isPresent());
        return binary ? BinaryFormat.INSTANCE : TextFormat.INSTANCE;
    }

    @Override
    public List<RowFormat> formats() {
        return List.of(BinaryFormat.INSTANCE, TextFormat.INSTANCE);
    }

    static boolean padded(ColumnType type) {
        return type.base().startsWith("character(") || type.base().equals("bpchar");
    }

    private static boolean sameBinaryForm(ColumnType from, ColumnType to) {
        return from.trait() != ColumnType.Trait.TEXT_ONLY
                && to.trait() != ColumnType.Trait.TEXT_ONLY
                && (from.base().equals(to.base()) || (from.kind() == ValueKind.TEXT && to.kind() == ValueKind.TEXT));
    }
}
