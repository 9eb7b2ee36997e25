package io.maskwright.core.demo;

import io.maskwright.core.problem.Refusal;
import java.io.IOException;
import java.nio.file.Path;

/** A small shop's SQLite database, full of invented people. The same size always gives the same rows. */
public final class SampleDatabase {
    /** Makes about 300,000 rows in all. */
    public static final int DEFAULT_CUSTOMERS = 20_000;

    /** The {@code PRAGMA application_id} of the databases that the demo may replace. */
    public static final int APPLICATION_ID = DemoFiles.APPLICATION_ID;

    private SampleDatabase() {}

    /** Throws a {@link Refusal} if the file exists and is not an earlier sample. */
    public static void create(Path file, int customers) {
        try {
            DemoFiles.requireOwnDatabase(file);
            DemoFiles.writeDatabase(file, connection -> {
                DemoFiles.run(connection, DemoFiles.resource("tables.sql"));
                new ShopRows(connection).write(customers);
                DemoFiles.run(connection, DemoFiles.resource("after-rows.sql"));
            });
        } catch (IOException e) {
            throw DemoFiles.unwritable(file);
        }
    }
}
