package io.maskwright.core.connector.sqlserver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.testing.FakeDatabase;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** The fake answers the joins by script, so this shows which statements are sent, and not that a server takes them. */
class SqlServerSubsetTest extends FakeServerTest {
    @Test
    void addressesRowsByKeyAndThoseOfAHistoryByDigest() {
        source.database
                .answerRow("\"customer\" WHERE \\(\\[id] = 2\\)$", 2)
                .answerRow("\"history\" \"customer\" WHERE \\(\\[id] = 2\\)$", "0A")
                .allow("WHERE 1 = 0 AND")
                .answerRow("^SELECT sought.*\"invoice\"\\) sought", 1)
                .answerRow("^SELECT sought.*\"customer\"\\) sought", 2)
                .answerRow("^SELECT COUNT_BIG.* IN \\('0A'\\)", 1)
                .answer(
                        "^SELECT \"id\", CAST.*\"customer\" WHERE \"id\" IN \\(TRY_CAST\\(N'2' AS int\\)\\) ORDER BY",
                        List.of(person(2)))
                .answer("^SELECT \"id\", CAST.*\"history\" WITH .* IN \\('0A'\\)", List.of(person(2)))
                .answerRow(
                        "^SELECT \"id\", \"buyer\".* WHERE \"id\" IN \\(TRY_CAST\\(N'1' AS int\\)\\) ORDER BY",
                        1,
                        2,
                        "10.50",
                        null);
        target.withTables();

        workbench.succeed(workbench
                .job(source.database.url(), target.database.url())
                .set("subset: [{table_name: 'customer', where: '[id] = 2'}]"));

        assertThat(Stream.of("customer", "history", "invoice")
                        .map(table -> target.rows(table).stream()
                                .map(row -> row.get("id"))
                                .toList()
                                .toString()))
                .containsExactly("[2]", "[2]", "[1]");
        assertThat(source.database.statements("^SELECT sought").get(0))
                .isEqualTo(
                        "SELECT sought.a0 FROM (SELECT \"id\" AS k0 FROM \"dbo\".\"customer\" WHERE \"id\" IN (TRY_CAST(N'2' AS int))) given"
                                + " JOIN (SELECT \"buyer\" AS k0, \"id\" AS a0 FROM \"dbo\".\"invoice\") sought ON given.k0 = sought.k0");
        assertThat(source.database.statements("^(?!SELECT|SET |<rollback|<close)"))
                .isEmpty();
    }

    @Test
    void aConditionCannotEndItsStatement() {
        assertThatThrownBy(() -> SqlServerRowSearch.SYNTAX.enclose("[a]]'] = 1) DELETE FROM t WHERE ([a]]'] = 1"))
                .hasMessageContaining("parentheses");
        assertThat(SqlServerRowSearch.SYNTAX.enclose("[a]];)] = '--' -- )")).isEqualTo("([a]];)] = '--'  )");
    }

    private static List<@Nullable Object> person(int id) {
        return FakeDatabase.row(
                id,
                "Name".getBytes(StandardCharsets.UTF_16LE),
                "2020-01-01 00:00:00.0000001",
                "2020-01-01 00:00:00.0000001");
    }
}
