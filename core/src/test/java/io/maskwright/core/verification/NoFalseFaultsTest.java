package io.maskwright.core.verification;

import static io.maskwright.core.verification.Observation.Kind.ALTERED;
import static io.maskwright.core.verification.Observation.Kind.LEAK;
import static io.maskwright.core.verification.Observation.Kind.ORPHANS;
import static io.maskwright.core.verification.Observation.Kind.ROWS_MISSING;
import static io.maskwright.core.verification.Observation.Kind.SOURCE_VALUE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.job.RunOptions;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.SqliteDatabaseUnderTest;
import io.maskwright.core.testing.TestJob;
import io.maskwright.core.testing.Workbench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Targets that differ from their sources for good reason. */
class NoFalseFaultsTest extends VerifyingTest {
    private static final String PUT_BACK = "UPDATE customer SET email = 'zorblat5@mail.test' WHERE id = 5";

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aChangedSourceIsNotComparableAndTheTargetIsStillChecked(boolean verifiedByTheRun) throws IOException {
        SqliteDatabaseUnderTest source = sqlite().load(SHOP);
        DatabaseUnderTest target = sqlite();
        workbench.succeed(workbench
                .job(source, target)
                .mask("customer.email=Email", "visit.email=Email")
                .set("verify: " + verifiedByTheRun));

        change(source, "UPDATE customer SET tier = 7 WHERE id = 1", "DELETE FROM visit WHERE page = 3");
        assertThat(assertFaults().notComparable())
                .containsExactly("Not comparable: customer, visit. The source has changed since the run.");

        change(target, PUT_BACK, "DELETE FROM visit WHERE page = 4");
        assertThat(brief(verify().faults()))
                .contains(fault(ALTERED, "customer.email", 0), fault(ROWS_MISSING, "visit", 1));

        Files.delete(source.file());
        assertThat(assertFaults(fault(ALTERED, "customer.email", 0), fault(ROWS_MISSING, "visit", 1))
                        .tables())
                .allMatch(table -> table.notComparable().startsWith("The source could not be read"));
    }

    @Test
    void aDatabaseMaskedInPlaceIsCheckedAgainstWhatTheRunLeft() {
        DatabaseUnderTest database = sqlite().load(SHOP + "INSERT INTO purchase VALUES (900, 4711, 0)");
        workbench.succeed(workbench.job(database, database).mask(MASKS), Workbench.IN_PLACE);
        assertThat(assertFaults().outcome()).isEqualTo(Verification.Outcome.NOT_COMPARABLE);

        change(database, PUT_BACK, "INSERT INTO purchase VALUES (901, 4712, 0)");

        assertFaults(fault(ALTERED, "customer.email", 0), fault(ORPHANS, "purchase.customer_id", 2));
    }

    @Test
    void aSourceThatWasMaskedInPlaceLaterDoesNotLookPutBack() {
        DatabaseUnderTest source = sqlite().load(SHOP);
        long copy =
                workbench.succeed(workbench.job(source, sqlite()).mask(MASKS)).id();
        workbench.succeed(workbench.job(source, source).mask(MASKS), Workbench.IN_PLACE);

        assertThat(workbench.services().verify(copy).execute().outcome())
                .isEqualTo(Verification.Outcome.NOT_COMPARABLE);
    }

    @Test
    void theJobsOwnSqlMayChangeTheTargetButNotPutAnEmailBack() {
        DatabaseUnderTest target = sqlite();
        workbench.succeed(workbench.job(sqlite().load(SHOP), target).mask(MASKS).set("""
                verify: true, after_sql: ["UPDATE customer SET name = 'Quenmire', tier = 0", "DELETE FROM customer WHERE id = 1",
                  "DROP INDEX purchase_amount", "DROP TABLE account"]"""));
        assertThat(assertFaults().outcome()).isEqualTo(Verification.Outcome.NOT_COMPARABLE);

        change(target, PUT_BACK, "UPDATE visit SET seconds = 1 WHERE page = 9");

        assertFaults(fault(SOURCE_VALUE, "customer.email", 1), fault(ALTERED, "visit.seconds", 0));
    }

    @Test
    void orphansThatTheSourceHasAreNoFault() {
        workbench.succeed(
                workbench
                        .job(
                                sqlite().load(
                                                SHOP
                                                        + "INSERT INTO purchase VALUES (900, 4711, 0); INSERT INTO visit VALUES ('nobody@mail.test', 0, 0)"),
                                sqlite())
                        .mask(MASKS)
                        .set(
                                "relationships: [{from: {table_name: 'visit', field_names: ['email']}, to: {table_name: 'customer', field_names: ['email']}}]"));

        assertThat(brief(assertFaults().warnings()))
                .contains(fault(ORPHANS, "purchase.customer_id", 1), fault(ORPHANS, "visit.email", 1));
    }

    @Test
    void orphansThatTheSourceHasLostSinceAreNoFault() {
        DatabaseUnderTest source = sqlite().load(
                        SHOP
                                + "INSERT INTO purchase VALUES (900, 4711, 0), (901, 4712, 0); INSERT INTO visit VALUES ('nobody@mail.test', 0, 0)");
        workbench.succeed(
                workbench
                        .job(source, sqlite())
                        .mask(MASKS)
                        .set(
                                "relationships: [{from: {table_name: 'visit', field_names: ['email']}, to: {table_name: 'customer', field_names: ['email']}}]"));
        change(source, "DELETE FROM purchase WHERE id = 900", "DELETE FROM visit WHERE page = 0");

        assertThat(brief(assertFaults().warnings()))
                .contains(fault(ORPHANS, "purchase.customer_id", 2), fault(ORPHANS, "visit.email", 1));

        change(source, "DELETE FROM purchase WHERE id = 901");

        assertThat(brief(assertFaults().warnings())).contains(fault(ORPHANS, "purchase.customer_id", 2));
    }

    @Test
    void orphansThatABusySourceLosesDuringTheRunAreNoFault() {
        DatabaseUnderTest source = postgres().load(SHOP);
        TestJob job = workbench.job(source, postgres()).mask(MASKS).set("""
                verify: true, source_configs: {max_rows_per_second: 1500},
                relationships: [{from: {table_name: 'visit', field_names: ['page']}, to: {table_name: 'customer', field_names: ['id']}}]""");

        long id = workbench
                .interrupt(
                        job,
                        RunOptions.DEFAULT,
                        Workbench.loaded(1),
                        run -> change(source, "DELETE FROM visit WHERE page = 0"))
                .id();

        Verification own = workbench.services().verification(id).orElseThrow();
        assertThat(own.faults()).isEmpty();
        assertThat(brief(own.warnings())).contains(fault(ORPHANS, "visit.page", 3));
    }

    @Test
    void aReasonThatNamesTheMaskedColumnAllowsItsValuesAndNoOthers() {
        DatabaseUnderTest source =
                sqlite().load(SHOP + "UPDATE customer SET note = 'vexholm2@mail.test zorblat7@mail.test' WHERE id = 1");
        workbench.succeed(workbench
                .job(source, sqlite())
                .mask("account.login=Email", "visit.email=Email")
                .entry("""
                source: {table_name: 'customer'}, masking_inventory: [{field_name: 'email', algorithm_name: 'Null'}],
                kept: [{field_name: 'note', reason: 'Our own address, as in account.login. Not visit.emails.'}]"""));

        Verification verification = assertFaults(fault(LEAK, "customer.note", 1), fault(LEAK, "customer.note", 1));

        assertThat(verification.warnings())
                .anyMatch(warning -> warning.message().contains("account.login, as the reason"));
    }

    @Test
    void aMaskMayWriteAnAddressThatTheJobGivesIt() {
        workbench.succeed(
                workbench
                        .job(sqlite().load(SHOP), sqlite())
                        .mask("customer.email=Email", "account.login=Email")
                        .entry(
                                "source: {table_name: 'visit'}, masking_inventory: [{field_name: 'email', algorithm_name: 'Constant', parameters: {value: 'Vexholm2@mail.test'}}]"));

        assertPasses();
    }

    @Test
    void aLaterExecutionDoesNotSpoilAnEarlierOne() {
        DatabaseUnderTest source = sqlite().load(SHOP);
        DatabaseUnderTest target = sqlite();
        long first =
                workbench.succeed(workbench.job(source, target).mask(MASKS)).id();
        workbench.succeed(workbench.job(source, target).mask("customer.name=FirstName"), Workbench.REPLACE);

        Verification verification = workbench.services().verify(first).execute();

        assertThat(verification.lines())
                .containsExactly("Not comparable: account, customer, visit. Execution 2 has written the target since.");
    }

    @Test
    void aSubsetIsComparedWithItsOwnRows() {
        DatabaseUnderTest target = postgres();
        workbench.succeed(workbench
                .job(postgres().load(SHOP), target)
                .mask(MASKS)
                .set("verify: true, subset: [{table_name: 'customer', where: 'id < 50'}]"));
        assertThat(target.value("SELECT count(*) FROM purchase")).isEqualTo("49");
        assertPasses();

        change(target, PUT_BACK);

        assertFaults(fault(SOURCE_VALUE, "customer.email", 1));
    }

    @Test
    void postgresqlMayRespellMaskedValues() {
        DatabaseUnderTest target = postgres();
        workbench.succeed(workbench
                .job(postgres().load("""
                        CREATE TABLE t (id int PRIMARY KEY, padded char(30), price numeric(8,2), ratio float8, seen timestamptz, host inet,
                          mac macaddr, token uuid, profile jsonb, emails text[], page xml);
                        INSERT INTO t SELECT i, 'Quenmire', i * 1.10, i / 8.0, '2020-01-02 03:04:05.50+02'::timestamptz + i * interval '1 day',
                          ('2001:db8::' || i)::inet, '08:00:2b:01:02:03', md5(i::text)::uuid,
                          jsonb_build_object('email', 'zorblat' || i || '@mail.test', 'note', 'Zoë "z"', 'n', 1.50), ARRAY['a b@mail.test', NULL],
                          '<a  b="Quenmire">x</a>' FROM generate_series(1, 200) i"""), target)
                .mask(
                        "t.padded=LastName",
                        "t.price=Scramble",
                        "t.ratio=Variance",
                        "t.seen=DateShift",
                        "t.host=IpAddress",
                        "t.mac=MacAddress",
                        "t.token=Scramble",
                        "t.profile=Document",
                        "t.emails=Email",
                        "t.page=Document"));
        assertPasses();

        change(
                target,
                "UPDATE t SET profile = jsonb_set(profile, '{email}', '\"zorblat5@mail.test\"'), price = 5.5, host = '2001:db8::5' WHERE id = 5");

        assertFaults(
                fault(ALTERED, "t.profile", 1), fault(SOURCE_VALUE, "t.price", 1), fault(SOURCE_VALUE, "t.host", 1));
    }

    @Test
    void mariadbMayKeepTextInAnotherCharacterSet() {
        String table =
                "CREATE TABLE t (id int PRIMARY KEY, a varchar(20) CHARACTER SET %s, b varchar(20) CHARACTER SET latin1, c char(20), d decimal(8,3));";
        workbench.succeed(workbench
                .job(
                        mariadb()
                                .load(
                                        table.formatted("utf8mb4")
                                                + "INSERT INTO t VALUES (1, _utf8mb4 x'5A6FC3AB', _utf8mb4 x'5A6FC3AB', 'Quenmire', 1.5)"),
                        mariadb().load(table.formatted("latin1")))
                .mask("t.c=LastName", "t.d=Scramble"));

        assertPasses();
    }

    @Test
    void cellsTakeTheSpellingOfTheirColumnsTypes() throws IOException {
        Path files = Files.createDirectory(folder.resolve("files"));
        Files.writeString(files.resolve("t.csv"), """
                id,email,vip,price,ratio,seen,token,code,profile
                +1,zorblat@mail.test,YES,1.5,1e3,2020-01-02T03:04+02:00,A0EEBC999C0B4EF8BB6D6BB9BD380A11,ab,"{""b"":1.0,  ""a"":""\\u00e9""}"
                2,,off,,0.10,2020-01-02,,"",
                """);
        DatabaseUnderTest target = postgres()
                .load(
                        "CREATE TABLE t (id int PRIMARY KEY, email text, vip boolean, price numeric(6,2), ratio float8, seen timestamptz, token uuid, code char(5), profile jsonb)");
        workbench.succeed(workbench.job(files.toString(), target.url()).mask("t.email=Email"));
        assertPasses();

        change(target, "UPDATE t SET vip = false, price = 1.51, seen = seen + interval '1 hour' WHERE id = 1");

        assertFaults(fault(ALTERED, "t.vip", 1), fault(ALTERED, "t.price", 1), fault(ALTERED, "t.seen", 1));
    }

    @Test
    void aCopyIntoAnotherKindPasses() {
        DatabaseUnderTest source = postgres().load("""
                CREATE TABLE t (id int PRIMARY KEY, email text, vip boolean, price numeric(6,2), ratio float8, photo bytea, code char(5), born date);
                INSERT INTO t VALUES (1, 'zorblat@mail.test', true, 1.10, 1e20, '\\x00ff', 'ab', '1980-02-29'), (2, '', NULL, 2, '-Infinity', '', NULL, NULL);
                CREATE TABLE lone (remark text); INSERT INTO lone VALUES (NULL), ('a;b'), (''), (E'x\\ny'), (NULL)""");
        for (String target : List.of(sqlite().url(), folder.resolve("files").toString())) {
            workbench.succeed(
                    workbench.job(source.url(), target).mask("t.email=Email", "t.price=Scramble", "t.born=DateShift"));
            assertPasses();
        }
    }

    @Test
    void filesKeepTheirEncodingAndLayout() throws IOException {
        Path files = Files.createDirectory(folder.resolve("files"));
        Files.writeString(files.resolve("t.csv"), "name;city\r\nQuenmire;Köln\r\n\r\n\"Zoë\";\r\n;\r\n", ISO_8859_1);
        workbench.succeed(workbench
                .job(files.toString(), folder.resolve("masked").toString())
                .login("source", "connection_properties: {encoding: 'windows-1252'}")
                .mask("t.name=LastName"));

        assertThat(assertFaults().outcome()).isEqualTo(Verification.Outcome.PASSED);
    }
}
