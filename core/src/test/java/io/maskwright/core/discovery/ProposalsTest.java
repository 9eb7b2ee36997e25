package io.maskwright.core.discovery;

import static java.util.Map.entry;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.maskwright.core.job.Relationship;
import io.maskwright.core.job.TableEntry;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.testing.DatabaseTest;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.TestJob;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is proposed fits, and runs as it is. */
class ProposalsTest extends DatabaseTest {
    @Test
    void fitsEachPostgresType() {
        DatabaseUnderTest source = postgres().load("""
                CREATE TYPE origin AS ENUM ('white', 'asian');
                CREATE TABLE employee (id int PRIMARY KEY, last_name text NOT NULL, first_name text, maiden_name text UNIQUE,
                  salary numeric(7,2) CHECK (salary BETWEEN 1000.5 AND 1300), wage money, latitude float8, origin_host inet NOT NULL,
                  adapter macaddr, photo bytea NOT NULL, extra jsonb NOT NULL, cv xml, emails text[], ethnicity origin NOT NULL,
                  mobile int, k9 text, born date CHECK (born > '1949-11-20'), badge text GENERATED ALWAYS AS (upper(last_name)) STORED,
                  UNIQUE (last_name, first_name));
                COMMENT ON COLUMN employee.k9 IS 'Passport number';
                INSERT INTO employee SELECT i, 'Quill' || i, 'Ann', 'Vane' || i, 1000.5 + i, 20.25 * i, 51.123456 + i / 1000.0,
                  ('10.1.2.' || i)::inet, '08:00:2b:01:02:03', '\\x89504e470d0a1a0a99', jsonb_build_object('surname', 'Quill', 'n', 12.50),
                  '<cv a="Quill">Quill &amp; co</cv>', ARRAY['quill@mail.test'], 'asian', 2000000000 + i, 'X' || 100000 + i,
                  date '1950-01-01' + i FROM generate_series(1, 200) i""");
        DatabaseUnderTest target = postgres();

        assertThat(discoverAndRun(source, target))
                .containsOnly(
                        entry("employee.last_name", "LAST_NAME Scramble"),
                        entry("employee.first_name", "FIRST_NAME Scramble"),
                        entry("employee.maiden_name", "MAIDEN_NAME Scramble"),
                        entry("employee.salary", "SALARY Variance"),
                        entry("employee.wage", "SALARY Variance"),
                        entry("employee.latitude", "LATITUDE Coordinate"),
                        entry("employee.origin_host", "IP ADDRESS IpAddress"),
                        entry("employee.adapter", "MAC_ADDRESS MacAddress"),
                        entry("employee.photo", "PHOTO Placeholder"),
                        entry("employee.extra", "DOCUMENT Json"),
                        entry("employee.cv", "DOCUMENT Xml"),
                        entry("employee.emails", "EMAIL Email"),
                        entry("employee.ethnicity", "RACE Constant"),
                        entry("employee.mobile", "TELEPHONE_NO Scramble"),
                        entry("employee.k9", "PASSPORT_NO Scramble"),
                        entry("employee.born", "DOB DateShift"));
        assertFreeOf(target.contents(), "Quill", "QUILL", "quill@", "10.1.2.", "08:00:2b", "0a1a0a99");
    }

    @Test
    void copesWithDirtyValuesTextDatesAndBlobs() {
        DatabaseUnderTest source = sqlite().load("""
                CREATE TABLE patient (id INTEGER PRIMARY KEY, phone TEXT, fax TEXT, dob TEXT, died TEXT, photo BLOB NOT NULL, email TEXT);
                CREATE UNIQUE INDEX one_each ON patient (lower(email));
                INSERT INTO patient VALUES (1, '212-555-0134', '212-555-0135', '12/31/1970', '01.02.2020', x'ffd8ffe001', 'a@mail.test'),
                  (2, 'ask at desk 12', NULL, '01/02/1980', 'spring 2020', x'0102', 'b@mail.test')""");

        assertThat(discoverAndRun(source, sqlite()))
                .containsOnly(
                        entry("patient.phone", "TELEPHONE_NO Scramble"),
                        entry("patient.fax", "FAX_NO Phone"),
                        entry("patient.dob", "DOB DateShift"),
                        entry("patient.died", "DEATH_DATE Scramble"),
                        entry("patient.photo", "PHOTO BlankFile"),
                        entry("patient.email", "EMAIL Email"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void keepsDeclaredAndUndeclaredJoins(boolean postgres) {
        DatabaseUnderTest source = (postgres ? postgres() : sqlite()).load("""
                CREATE TABLE account (id int PRIMARY KEY, email varchar(60) UNIQUE, user_name text UNIQUE, zip int);
                CREATE TABLE post (id int PRIMARY KEY, written varchar(24), k text REFERENCES account (user_name), likes int);
                WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 30000)
                INSERT INTO account SELECT i, 'u' || i || '@mail.test', 'user' || i, 100 + i % 50 FROM n;
                INSERT INTO post SELECT id, email, user_name, zip FROM account WHERE id % 7 = 0""");
        DatabaseUnderTest target = postgres ? postgres() : sqlite();

        assertThat(discoverAndRun(source, target))
                .containsEntry("post.k", "USERNAME Scramble")
                .containsEntry("post.written", "EMAIL Email")
                .doesNotContainKeys("post.likes", "post.id", "account.id");
        assertThat(Profiling.DEFAULT.of(source.url()).relationships())
                .extracting(
                        found -> found.from().fieldNames() + " " + found.to().fieldNames())
                .containsExactly("[written] [email]");
        assertThat(target.value("SELECT count(*) FROM post JOIN account ON written = email AND k = user_name"))
                .isEqualTo("4285");
    }

    @Test
    void anHeirSharesItsParentsMask() {
        DatabaseUnderTest source = postgres().load("""
                CREATE TABLE person (surname text);
                CREATE TABLE pilot (UNIQUE (surname)) INHERITS (person);
                INSERT INTO pilot VALUES ('Smith'), ('Jones')""");

        assertThat(discoverAndRun(source, postgres()))
                .containsOnly(
                        entry("person.surname", "LAST_NAME Scramble"), entry("pilot.surname", "LAST_NAME Scramble"));
    }

    @Test
    void followsAPolicyWhereItFitsAndSeeksOnlyWhatIsAsked() {
        DatabaseUnderTest source =
                sqlite().load("CREATE TABLE a (email text, mail_address text NOT NULL, surname text)");
        Map<String, Mask> policy = Map.of("EMAIL", new Mask("Null", Map.of(), null));

        assertThat(Profiling.found(
                        new Profiling(Profiling.DEFAULT.domains(), Set.of("EMAIL"), false, policy).of(source.url())))
                .containsOnly(entry("a.email", "EMAIL Null"), entry("a.mail_address", "EMAIL Email"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void givesAllRowsOfAnEnumOneLabel(boolean onPostgres) {
        String labels = "('none', 'friends'' meeting')";
        DatabaseUnderTest source = onPostgres ? postgres().load("CREATE TYPE creed AS ENUM " + labels) : mariadb();
        source.load("CREATE TABLE member (id int PRIMARY KEY, religion " + (onPostgres ? "creed" : "enum" + labels)
                + " NOT NULL); INSERT INTO member VALUES (1, 'friends'' meeting')");
        DatabaseUnderTest target = onPostgres ? postgres() : mariadb();

        assertThat(discoverAndRun(source, target)).containsOnly(entry("member.religion", "RELIGION Constant"));
        assertThat(target.value("SELECT religion FROM member")).isEqualTo("none");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void keepsToTheValuesThatACheckLists(boolean onPostgres) {
        DatabaseUnderTest source = (onPostgres ? postgres() : sqlite()).load("""
                CREATE TABLE member (id int PRIMARY KEY, religion varchar(9) NOT NULL CHECK (religion IN ('none', 'sikh')));
                INSERT INTO member VALUES (1, 'sikh'), (2, 'none')""");
        DatabaseUnderTest target = onPostgres ? postgres() : sqlite();

        assertThat(discoverAndRun(source, target)).containsOnly(entry("member.religion", "RELIGION Constant"));
        assertThat(target.value("SELECT DISTINCT religion FROM member")).isEqualTo("none");
    }

    @Test
    void hidesGenderAndMaritalStatusOfPeopleOnly() {
        DatabaseUnderTest source = sqlite().load("""
                CREATE TABLE employee (id INTEGER PRIMARY KEY, gender TEXT, marital_status TEXT);
                INSERT INTO employee VALUES (1, 'F', 'married'), (2, 'M', 'single');
                CREATE TABLE product (id INTEGER PRIMARY KEY, gender TEXT);
                INSERT INTO product VALUES (1, 'F'), (2, 'M')""");
        DatabaseUnderTest target = sqlite();

        assertThat(discoverAndRun(source, target))
                .containsOnly(
                        entry("employee.gender", "GENDER Constant"),
                        entry("employee.marital_status", "MARITAL_STATUS Constant"));
        assertThat(target.query("SELECT gender FROM employee UNION SELECT marital_status FROM employee"))
                .containsExactly("undisclosed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gender = 'M' OR gender = 'F'", "upper(gender) IN ('M', 'F')", "gender GLOB '[MF]'"})
    void findsACategoryThatACheckAllowsWithoutListingIt(String check) {
        DatabaseUnderTest source = sqlite().load(
                        "CREATE TABLE employee (id INTEGER PRIMARY KEY, gender TEXT NOT NULL CHECK (" + check
                                + ")); INSERT INTO employee VALUES (1, 'F'), (2, 'M')");
        DatabaseUnderTest target = sqlite();

        assertThat(discoverAndRun(source, target)).containsOnly(entry("employee.gender", "GENDER Constant"));
        assertThat(target.query("SELECT DISTINCT gender FROM employee")).containsExactly("M");
    }

    @Test
    void anEmptyTableGetsTheMasksThatAFullOneWould() {
        DatabaseUnderTest source =
                sqlite().load("CREATE TABLE patient (id INTEGER PRIMARY KEY, religion TEXT, address_line_2 TEXT)");

        assertThat(discoverAndRun(source, sqlite()))
                .containsOnly(
                        entry("patient.religion", "RELIGION Constant"),
                        entry("patient.address_line_2", "ADDRESS_LINE2 Lookup"));
    }

    private Map<String, String> discoverAndRun(DatabaseUnderTest source, DatabaseUnderTest target) {
        Profile profile = Profiling.DEFAULT.of(source.url());
        assertThat(profile.unreadable()).isEmpty();
        assertFreeOf(profile.toString(), "Quill", "mail.test", "555-");
        TestJob job = workbench.job(source, target);
        for (ColumnProfile column : profile.columns()) {
            TableEntry.ColumnRule rule = column.proposal();
            if (rule != null) {
                ObjectMapper json = new ObjectMapper();
                ObjectNode entry = json.createObjectNode();
                entry.putObject("source")
                        .put("table_name", column.column().table().name());
                entry.putArray("masking_inventory")
                        .addObject()
                        .put("field_name", rule.fieldName())
                        .put("algorithm_name", rule.algorithmName())
                        .put("date_format", rule.dateFormat())
                        .set("parameters", json.valueToTree(rule.parameters()));
                job.entry(entry);
            }
        }
        job.set(profile.relationships().stream()
                .map(found -> "{from: " + end(found.from()) + ", to: " + end(found.to()) + "}")
                .collect(joining(", ", "relationships: [", "]")));
        workbench.succeed(job);
        return Profiling.found(profile);
    }

    private static String end(Relationship.End end) {
        return "{table_name: '" + end.tableName() + "', field_names: ['"
                + end.fieldNames().get(0) + "']}";
    }
}
