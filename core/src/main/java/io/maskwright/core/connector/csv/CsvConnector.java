package io.maskwright.core.connector.csv;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.Connector;
import io.maskwright.core.connector.LoginForm;
import io.maskwright.core.connector.Source;
import io.maskwright.core.connector.Target;
import io.maskwright.core.rows.RowFormat;
import io.maskwright.core.schema.ColumnType;
import io.maskwright.core.schema.ValueKind;
import java.util.List;
import java.util.Optional;

/** A folder with one file for each table: {@code TABLE.csv} or {@code SCHEMA.TABLE.csv}, also gzipped. */
public final class CsvConnector implements Connector {
    static final String PREFIX = "jdbc:csv:";
    static final ColumnType CELL =
            new ColumnType("text", "text", ValueKind.DYNAMIC, ColumnType.UNLIMITED, ColumnType.Trait.PLAIN);

    @Override
    public String name() {
        return "CSV folder";
    }

    @Override
    public List<String> urlPrefixes() {
        return List.of(PREFIX);
    }

    @Override
    public LoginForm loginForm() {
        return new CsvLogin();
    }

    @Override
    public Source openSource(Access access) {
        return new CsvSource(access);
    }

    @Override
    public Target openTarget(Access access) {
        return new CsvTarget(access);
    }

    @Override
    public boolean carries(ColumnType from, ColumnType to, boolean masked) {
        return true;
    }

    @Override
    public boolean loadsIntoAnyKind() {
        return true;
    }

    @Override
    public Optional<ColumnType> typeFor(ColumnType foreign) {
        return Optional.of(CELL);
    }

    @Override
    public List<RowFormat> formats() {
        return List.of(CsvFormat.INSTANCE);
    }

    @Override
    public boolean rewritesTables() {
        return true;
    }
}
