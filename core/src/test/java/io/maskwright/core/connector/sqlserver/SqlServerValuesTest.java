package io.maskwright.core.connector.sqlserver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.LoginForm;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnType;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SqlServerValuesTest {
    private static final Access ACCESS =
            new Access(Endpoint.of("jdbc:sqlserver://db.invalid;databaseName=d"), "target", 1, new Cancellation());
    private final SqlServerDialect dialect = SqlServerDialect.ofTarget(ACCESS);

    private static Column column(String type, int bytes) {
        return Column.data(
                "c",
                SqlServerTypes.of(
                        type, bytes, 10, 2, type.matches(".*(char|text)") ? "Latin1_General_CI_AS" : null, 1252),
                true,
                false);
    }

    private static Object bulkValue(String type, String text) {
        byte[] bytes = text.getBytes(UTF_8);
        return new BulkColumn(column(type, 8), true).value(bytes, 0, bytes.length);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            float            | "c"
            money            | CONVERT(varchar(50), "c", 2)
            decimal          | CONVERT(varchar(50), "c", 0)
            smalldatetime    | CONVERT(varchar(50), "c", 120)
            time             | CONVERT(varchar(50), "c", 121)
            datetimeoffset   | REPLACE(REPLACE(CONVERT(varchar(50), "c", 121), ' +', '+'), ' -', '-')
            uniqueidentifier | LOWER(CONVERT(varchar(50), "c", 0))
            xml              | CAST(CAST("c" AS nvarchar(max)) AS varbinary(max))
            text             | CAST(CAST("c" AS nvarchar(max)) AS varbinary(max))
            geography        | CAST("c" AS varbinary(max))
            binary           | CAST("c" AS varbinary(8000))
            """)
    void theServerSpellsEachType(String type, String expression) {
        assertThat(dialect.expression(column(type, 16))).isEqualTo(expression);
    }

    @Test
    void literalsHaveTheColumnsType() {
        assertThat(dialect.literal(column("varchar", 9), "it's"))
                .isEqualTo("CAST(N'it''s' COLLATE Latin1_General_CI_AS AS varchar(8000))");
        assertThat(dialect.literal(column("datetime", 8), "2020-01-02 03:04:05.997"))
                .isEqualTo("TRY_CAST(N'2020-01-02 03:04:05.997' AS datetime)");
        assertThat(dialect.literal(column("nvarchar", 8), "a\\\nb")).isEqualTo("N'a\\\\\n\nb'");
    }

    @Test
    void valuesReachTheDriverInTheClassesThatItWritesUnchanged() {
        assertThat(List.of(
                        bulkValue("tinyint", "255"),
                        bulkValue("real", "1.4E-45"),
                        bulkValue("float", "-0.0"),
                        bulkValue("bit", "1"),
                        bulkValue("money", "1.5"),
                        bulkValue("datetimeoffset", "0001-01-01 00:00:00.01+00:00")))
                .containsExactly(255L, Float.MIN_VALUE, -0.0, true, "1.5000", "0001-01-01 00:00:00.01+00:00");
    }

    @ParameterizedTest
    @CsvSource({
        "decimal, 1.005",
        "money, 0.00001",
        "varchar, Łódź",
        "nvarchar, Quenmire",
        "real, 1e99",
        "bit, 2",
        "smalldatetime, 2020-01-01 10:00:30"
    })
    void whatWouldBeAlteredIsRejectedWithoutItsValue(String type, String text) {
        assertThatThrownBy(() -> bulkValue(type, text))
                .isInstanceOf(DatabaseFailure.class)
                .hasMessageContaining("\"c\"")
                .hasMessageNotContaining(text);
    }

    @Test
    void textIsCarriedOnlyWhereNothingIsLostOrPadded() {
        ColumnType varchar = column("varchar", 10).type();
        assertThat(SqlServerTypes.carries(varchar, column("nvarchar", 20).type(), false))
                .isTrue();
        assertThat(SqlServerTypes.carries(column("nvarchar", 20).type(), varchar, false))
                .isFalse();
        assertThat(SqlServerTypes.carries(varchar, column("char", 10).type(), false))
                .isFalse();
        assertThat(SqlServerTypes.carries(
                        column("datetime2", 8).type(), column("datetime", 8).type(), true))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            2627  | REJECTED_ROWS | "k"       | Violation of UNIQUE KEY constraint 'k'. The duplicate key value is (constraint 'Zorblat').
            2628  | REJECTED_ROWS | "c"       | String or binary data would be truncated in table 't', column 'c'. Truncated value: 'Zorblat'.
            245   | REJECTED_ROWS | error 245 | Conversion failed for column 'Zorblat'
            1205  | TRANSIENT     | deadlock  | Zorblat
            50000 | OTHER         | withheld  | Zorblat
            """)
    void errorsQuoteNoValue(int code, DatabaseFailure.Kind kind, String said, String text) {
        DatabaseFailure failure = new SqlServerErrors(ACCESS)
                .translate(new SQLException("Zorblat", new SQLException(text, "S0001", code)), true);
        assertThat(failure.kind()).isEqualTo(kind);
        assertThat(failure.getMessage()).contains(said).doesNotContain("Zorblat");
    }

    @Test
    void theFormTakesAUrlApartAndPutsItTogether() {
        LoginForm form = new SqlServerConnector().loginForm();
        LoginForm.Filled filled =
                form.toForm(Endpoint.of("jdbc:sqlserver://db.invalid\\SALES;Database={a;}}b};user=ann;Password={x;y};"
                        + "integratedsecurity=true;authenticationScheme=NTLM;domain=CORP;packetSize=8000"));
        Endpoint endpoint = form.toEndpoint(filled);

        assertThat(filled.values())
                .containsAllEntriesOf(Map.of("instance", "SALES", "database", "a;}b", "method", "NTLM", "user", "ann"));
        assertThat(endpoint.jdbcUrl()).isEqualTo("jdbc:sqlserver://db.invalid\\SALES;databaseName={a;}}b}");
        assertThat(endpoint.password()).isEqualTo("x;y");
        assertThat(endpoint.connectionProperties())
                .isEqualTo(Map.of(
                        "integratedSecurity",
                        "true",
                        "authenticationScheme",
                        "NTLM",
                        "domain",
                        "CORP",
                        "packetSize",
                        "8000"));
    }
}
