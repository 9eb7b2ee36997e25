package io.maskwright.core.connector.sqlserver;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.sqlserver.jdbc.SQLServerBulkCopyOptions;
import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.testing.DatabaseTest;
import io.maskwright.core.testing.FakeDriver;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Puts the fake driver in the real one's place, so that no test reaches a network. */
abstract class FakeServerTest extends DatabaseTest {
    record Bulk(String table, SQLServerBulkCopyOptions options, List<String> declared) {}

    final FakeDriver driver = new FakeDriver();
    final FakeShop source = new FakeShop(driver, "source").withRows();
    final FakeShop target = new FakeShop(driver, "target");
    final List<Bulk> bulks = new CopyOnWriteArrayList<>();

    @BeforeEach
    void replaceDriver() {
        Wire.current = new Wire() {
            @Override
            Connection connect(String url, Properties properties) {
                return requireNonNull(driver.connect(url, properties));
            }

            @Override
            void bulkCopy(Connection connection, String table, SQLServerBulkCopyOptions options, BulkRows rows)
                    throws SQLException {
                assertThat(connection.getAutoCommit()).isFalse();
                bulks.add(new Bulk(
                        table,
                        options,
                        rows.getColumnOrdinals().stream()
                                .map(at ->
                                        rows.getColumnName(at) + " " + java.sql.JDBCType.valueOf(rows.getColumnType(at))
                                                + "(" + rows.getPrecision(at) + "," + rows.getScale(at) + ")")
                                .toList()));
                FakeShop.bulkCopy(connection, table, rows);
            }
        };
    }

    @AfterEach
    void restoreDriver() throws SQLException {
        Wire.current = new Wire();
        driver.close();
    }

    static Access access(FakeShop shop) {
        return new Access(Endpoint.of(shop.database.url()), "target", 2, new Cancellation());
    }
}
