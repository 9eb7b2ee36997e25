package io.maskwright.core.connector;

import io.maskwright.core.rows.RowFormat;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnType;
import io.maskwright.core.schema.Table;
import java.util.List;

/** One kind of database. Implementations are found through {@link java.util.ServiceLoader}. */
public interface Connector {
    String name();

    /** The start of the JDBC URLs that it takes. */
    String urlPrefix();

    LoginForm loginForm();

    /** Opens the database read-only. */
    Source openSource(Access access);

    /** Writes nothing, and creates no file, until a transaction begins. */
    Target openTarget(Access access);

    /** Whether every value of one type arrives unchanged in the other. A mask is made to fit, so length is no bar. */
    boolean carries(ColumnType from, ColumnType to, boolean masked);

    /** The fastest format that carries these columns exactly and can decode the masked ones. */
    RowFormat chooseFormat(List<Column> columns, Table target, List<Column> decoded);

    List<RowFormat> formats();
}
