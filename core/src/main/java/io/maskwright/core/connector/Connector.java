package io.maskwright.core.connector;

import io.maskwright.core.job.Endpoint;
import io.maskwright.core.rows.RowFormat;
import io.maskwright.core.rows.TextRows;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnType;
import io.maskwright.core.schema.Table;
import java.util.List;
import java.util.Optional;

/** One kind of database. Implementations are found through {@link java.util.ServiceLoader}. */
public interface Connector {
    String name();

    /** The starts of the JDBC URLs that it takes. */
    List<String> urlPrefixes();

    default boolean takes(Endpoint endpoint) {
        return urlPrefixes().stream().anyMatch(endpoint.jdbcUrl()::startsWith);
    }

    LoginForm loginForm();

    /** Opens the database read-only. */
    Source openSource(Access access);

    /** Writes nothing, and creates no file, until a transaction begins. */
    Target openTarget(Access access);

    /** Whether every value of one type arrives unchanged in the other. A mask is made to fit, so length is no bar. */
    boolean carries(ColumnType from, ColumnType to, boolean masked);

    /** The fastest format that carries these columns exactly and can decode the masked ones. */
    default RowFormat chooseFormat(List<Column> columns, Table target, List<Column> decoded) {
        return portableFormat();
    }

    /** The last one is the portable one. */
    default List<RowFormat> formats() {
        return List.of(TextRows.INSTANCE);
    }

    /** The format in which rows go to, and come from, another kind of database. */
    default RowFormat portableFormat() {
        return formats().get(formats().size() - 1);
    }

    /** Whether its rows, as a source, can be loaded into existing tables of every other kind. */
    default boolean loadsIntoAnyKind() {
        return false;
    }

    /** The type under which it keeps another kind's values exactly; empty if it creates no tables for other kinds. */
    default Optional<ColumnType> typeFor(ColumnType foreign) {
        return Optional.empty();
    }

    /** Whether a target table is written anew as a whole, so that the columns which it has now do not matter. */
    default boolean rewritesTables() {
        return false;
    }
}
