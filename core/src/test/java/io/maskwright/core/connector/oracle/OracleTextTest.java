package io.maskwright.core.connector.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.connector.Connector;
import io.maskwright.core.job.Endpoint;
import java.net.URL;
import java.net.URLClassLoader;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the connector makes of definitions, URLs and errors, none of which needs a connection. */
class OracleTextTest {
    private static final String INDEX = "CREATE INDEX \"A PARALLEL 3\" ON \"T\" (NVL(\"C\", ' PARALLEL 4'))";

    @ParameterizedTest
    @CsvSource({
        "' PARALLEL 2', 0, ' PARALLEL 2'",
        "' NOPARALLEL', -1, ''",
        "' PARALLEL ( DEGREE DEFAULT INSTANCES 1) INVISIBLE', 6, ' INVISIBLE PARALLEL 6'",
        "'', 6, ' PARALLEL 6'"
    })
    void setsTheDegreeOfAnIndex(String clause, int degree, String expected) {
        assertThat(Ddl.withParallelism(INDEX + clause, degree)).isEqualTo(INDEX + expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "//db:1521/crm",
                "tcps://db:2484/crm?currentSchema=HR",
                "db:1521:ORCL",
                "crm_high?TNS_ADMIN=/wallet",
                "(DESCRIPTION=(ADDRESS=(HOST=db)))"
            })
    void takesAUrlApartAndKeepsItsPasswordOut(String address) {
        Endpoint typed = Endpoint.of("jdbc:oracle:thin:scott/ti?ger@" + address);
        Endpoint saved = new OracleLogin().toEndpoint(new OracleLogin().toForm(typed));

        assertThat(List.of(typed.safeUrl(), saved.jdbcUrl())).containsOnly("jdbc:oracle:thin:@" + address);
        assertThat(List.of(saved.user(), saved.password())).containsExactly("scott", "ti?ger");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1     | ORA-00001: unique constraint (HR.ONE_MAIL) violated | "ONE_MAIL"
            12899 | ORA-12899: value too large for column "HR"."T"."C"  | the column "C"
            20001 | ORA-20001: (HR.Zorblat)                             | withheld
            1555  | ORA-01555: snapshot too old                         | undo_retention
            """)
    void namesObjectsButNoValues(int code, String text, String expected) {
        Access access = new Access(Endpoint.of("jdbc:oracle:thin:@db"), "target", 1, new Cancellation());
        assertThat(new OracleErrors(access)
                        .translate(new SQLException(text + "\nORA-03301: (C:'Zorblat')", "23000", code), "", true))
                .hasMessageContaining(expected)
                .hasMessageNotContaining("Zorblat");
    }

    @Test
    void theGrammarCanSayNo() {
        assertThat(PlSqlGrammar.accepts("SELECT FROM WHERE (")).isFalse();
    }

    @Test
    void isListedWithoutLoadingTheDriver() throws Exception {
        List<String> loaded = new ArrayList<>();
        URL[] product = {Connector.class.getProtectionDomain().getCodeSource().getLocation()};
        try (URLClassLoader loader = new URLClassLoader(product, ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                loaded.add(name);
                return super.findClass(name);
            }
        }) {
            Object connector = loader.loadClass(OracleConnector.class.getName())
                    .getConstructor()
                    .newInstance();
            connector.getClass().getMethod("loginForm").invoke(connector);
        }
        assertThat(loaded).contains(OracleLogin.class.getName()).noneMatch(name -> name.startsWith("oracle."));
    }
}
