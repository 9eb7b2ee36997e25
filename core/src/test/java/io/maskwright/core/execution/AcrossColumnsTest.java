package io.maskwright.core.execution;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.masking.inside.Prose;
import io.maskwright.core.testing.DatabaseTest;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.TestJob;
import io.maskwright.core.testing.Workbench;
import io.maskwright.core.workspace.Execution;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AcrossColumnsTest extends DatabaseTest {
    private static final String STAYS = """
            CREATE TABLE guest (id int PRIMARY KEY, born date);
            CREATE TABLE stay (guest bigint REFERENCES guest, arrives timestamp, leaves date, CHECK (leaves >= arrives));
            INSERT INTO guest SELECT i, date '1980-01-01' + i FROM generate_series(1, 300) i;
            INSERT INTO stay SELECT i, timestamp '2020-01-01' + i * interval '1 day', date '2020-01-01' + i + i % 3 FROM generate_series(1, 300) i;
            UPDATE stay SET leaves = CASE guest WHEN 1 THEN date '9999-12-31' ELSE 'infinity' END WHERE guest < 3;""";

    private static TestJob rules(TestJob job, String table, String... rules) {
        return job.set("verify: true")
                .entry("source: {table_name: '%s'}, masking_inventory: [%s]"
                        .formatted(
                                table,
                                Stream.of(rules)
                                        .map(rule -> rule.split(" ", 3))
                                        .map(part -> "{field_name: '%s', algorithm_name: '%s', %s}"
                                                .formatted(
                                                        part[0],
                                                        part[1],
                                                        part.length > 2 ? part[2] : "description: ''"))
                                        .collect(joining(", "))));
    }

    @Test
    void aPersonsNamesAndEmailAgreeAndTheNoteFollows() {
        DatabaseUnderTest source = sqlite().load("""
                CREATE TABLE p (note TEXT, mail TEXT UNIQUE, whole TEXT, given TEXT, family TEXT, nick TEXT);
                INSERT INTO p VALUES ('mail ada@mail.test to mary ann', 'ada@mail.test', 'Dr. Mary Ann van der Berg', 'Mary Ann', 'van der Berg', 'Zed'),
                  ('ask zorb', 'ADA@mail.test', 'LOVELACE, ADA', 'Ada', 'Lovelace', 'Zorb'), (NULL, 'x@mail.test', 'Ada Lovelace', NULL, NULL, NULL),
                  (NULL, 'y@mail.test', NULL, NULL, '', NULL);""");
        DatabaseUnderTest target = sqlite();

        workbench.succeed(rules(
                workbench.job(source, target),
                "p",
                "note FreeText parameters: {keep: 'unrecognized'}",
                "mail Person algorithm_field_name: 'email'",
                "whole Person algorithm_field_name: 'Full Name'",
                "given FirstName algorithm_group_no: 1",
                "family Person algorithm_field_name: 'last_name', algorithm_group_no: 1",
                "nick Null"));

        assertThat(target.query("SELECT * FROM p"))
                .containsExactly(
                        "mail valerie.beckett.bt77xxn9rd8l@example.com to valerie|valerie.beckett.bt77xxn9rd8l@example.com|Valerie Beckett|Valerie|Beckett|null",
                        "ask walls|lamar.wu.h8md7d99sw7k@example.com|WU, LAMAR|Lamar|Wu|null",
                        "null|lamar.wu.jq2gqqbyzm8t@example.com|Lamar Wu|null|null|null",
                        "null|ty.manning.lb88jd7eqg0j@example.net|null|null||null");
    }

    @Test
    void aPersonAndTheirNoteHaveALocale() {
        DatabaseUnderTest source = sqlite().load("""
                CREATE TABLE p (given TEXT, mail TEXT, plain TEXT, note TEXT);
                INSERT INTO p VALUES ('Jürgen', 'j@mail.test', 'Müller', NULL), (NULL, NULL, NULL, 'bitte Müller anrufen');""");
        DatabaseUnderTest target = sqlite();

        workbench.succeed(rules(
                workbench.job(source, target),
                "p",
                "given FirstName parameters: {locale: 'de'}, algorithm_group_no: 7",
                "mail Email algorithm_group_no: 7",
                "plain LastName parameters: {locale: 'de'}",
                "note FreeText parameters: {locale: 'de', keep: 'unrecognized'}"));

        assertThat(target.value("SELECT mail FROM p"))
                .startsWith(Prose.fold(target.value("SELECT given FROM p")) + ".");
        assertThat(target.value("SELECT max(note) FROM p"))
                .isEqualTo("bitte %s anrufen", target.value("SELECT plain FROM p"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "de", "es", "fr", "it", "nl", "pt"})
    void aPlacesPartsAgreeAndNoneStays(String locale) {
        DatabaseUnderTest source = sqlite().load("""
                CREATE TABLE a (id INTEGER PRIMARY KEY, city TEXT, region TEXT, zip TEXT);
                WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 400)
                INSERT INTO a SELECT i, 'Town ' || (i / 2), 'CA', 90000 + i FROM n;""");
        DatabaseUnderTest target = sqlite();
        String parameters = "parameters: {locale: '" + locale + "'}, algorithm_field_name: ";

        workbench.succeed(rules(
                workbench.job(source, target),
                "a",
                "city Place " + parameters + "'city'",
                "region Place " + parameters + "'region'",
                "zip Place " + parameters + "'postal_code'"));

        assertThat(
                        target.query(
                                "SELECT city FROM a GROUP BY city HAVING count(DISTINCT region) > 1 OR count(DISTINCT substr(zip, 1, 2)) > 1"))
                .isEmpty();
        assertThat(
                        target.query(
                                "SELECT id FROM a WHERE city LIKE 'Town %' OR region = 'CA' OR length(region) > 3 OR zip = 90000 + id"))
                .isEmpty();
        assertThat(Integer.parseInt(target.value("SELECT count(DISTINCT city) FROM a")))
                .isGreaterThan(25);
        assertThat(locale + " " + target.value("SELECT * FROM a"))
                .isIn(
                        "en 1|Seattle|WA|98132",
                        "de 1|Lübeck|SH|23532",
                        "es 1|Pamplona|NC|31032",
                        "fr 1|Nice|PAC|06000",
                        "it 1|Venezia|VEN|30122",
                        "nl 1|Leiden|ZH|2313 WG",
                        "pt 1|Viseu|VI|3500-834");
    }

    @Test
    void aPersonsDatesMoveTogetherAcrossTables() {
        DatabaseUnderTest source = postgres().load(STAYS);
        DatabaseUnderTest target = postgres();
        TestJob job = rules(
                workbench.job(source, target), "guest", "born PersonDateShift parameters: {by: 'id'}", "id Scramble");
        rules(
                job,
                "stay",
                "arrives PersonDateShift parameters: {by: 'guest'}",
                "leaves PersonDateShift parameters: {by: 'guest'}");
        String intervals =
                "SELECT arrives - born, CASE WHEN leaves < '9999-01-01' THEN (leaves - born)::text ELSE leaves::text END FROM stay JOIN guest ON id = guest";

        workbench.succeed(job);

        assertThat(target.query(intervals)).containsExactlyInAnyOrderElementsOf(source.query(intervals));
        List<String> before = source.query("SELECT born FROM guest");
        List<String> after = target.query("SELECT born FROM guest");
        assertThat(IntStream.range(0, 300)
                        .mapToObj(at -> LocalDate.parse(after.get(at)).toEpochDay()
                                - LocalDate.parse(before.get(at)).toEpochDay())
                        .distinct())
                .hasSizeGreaterThan(200)
                .allMatch(days -> days != 0 && Math.abs(days) <= 365);
        assertThat(after.subList(0, 2)).containsExactly("1979-05-28", "1980-10-07");
    }

    @Test
    void aConditionPicksTheAlgorithmAndKeepsOnlyWhatItIsToldTo() {
        DatabaseUnderTest source = postgres().load("""
                CREATE TABLE c (kind char(8), open boolean, age numeric, a text, b text, d text);
                INSERT INTO c SELECT k, o, n, v, v, v FROM (VALUES ('EMAIL', true, 17.5, 'ada@mail.test'), ('phone', false, 18, '555-0134'),
                  ('other', NULL, 70, 'Zorblat'), (NULL, true, NULL, 'Quenmire')) t (k, o, n, v);""");
        DatabaseUnderTest target = postgres();

        workbench.succeed(
                rules(
                        workbench.job(source, target),
                        "c",
                        "a Conditional parameters: {by: 'kind', cases: {email: 'Email', phone: 'Phone', '': 'Null'}}",
                        "b Conditional parameters: {by: 'open', cases: {'true': 'Null', ture: 'Null'}, otherwise: 'Keep'}",
                        "d Conditional parameters: {by: 'age', cases: {'< 65': 'Keep', '< 18': 'Null'}, otherwise: 'LastName'}"));

        assertThat(target.query("SELECT a, b, d FROM c"))
                .containsExactly(
                        "belinda.becker.8wz73qp37n0z@example.net|null|null",
                        "644-6063|555-0134|555-0134",
                        "Yfpmfvp|Zorblat|Rocha",
                        "null|null|Erickson");
        assertThat(workbench.said())
                .contains("c.b is copied in clear where open meets none", "the case \"ture\"", "c.d is copied in clear")
                .doesNotContain("c.a is");
    }

    @Test
    void whatCannotWorkIsRefusedBeforehand() {
        DatabaseUnderTest source = sqlite().load("""
                CREATE TABLE p (mail TEXT UNIQUE, a TEXT, b TEXT, c TEXT, d TEXT, e TEXT NOT NULL, f TEXT UNIQUE, g TEXT);
                CREATE TABLE s (mail TEXT REFERENCES p (mail));""");

        assertThat(workbench.refuse(rules(
                        workbench.job(source, sqlite()),
                        "p",
                        "mail Person algorithm_field_name: 'email'",
                        "a Place algorithm_field_name: 'city'",
                        "b Place algorithm_field_name: 'city'",
                        "c Place algorithm_field_name: 'regoin'",
                        "d PersonDateShift parameters: {by: 'mial'}",
                        "e Conditional parameters: {by: 'a', cases: {x: 'Null'}}",
                        "f Conditional parameters: {by: 'a', cases: {x: 'City'}}",
                        "g Json parameters: {others: 'search'}")))
                .contains(
                        "p.mail is joined by keys",
                        "both are its city",
                        "Did you mean \"region\"",
                        "goes by the column \"mial\"",
                        "none of its cases can be Null",
                        "p.f is unique",
                        "Json has no path");
    }

    @Test
    void eachElementOfAnArrayMasksAsInAColumn() {
        DatabaseUnderTest source = postgres().load("""
                CREATE DOMAIN names AS varchar(6)[];
                CREATE TABLE t (id int PRIMARY KEY, word text, words text[] NOT NULL, n int, ns int[], born date, days date[], phones text[] NOT NULL, short names);
                INSERT INTO t VALUES (1, 'a "b", {c}\\\\', ARRAY['a "b", {c}\\\\', NULL, '', 'NULL'], 1234, '[0:1][1:1]={{1234},{1234}}', '2001-02-03', '{2001-02-03}', '{555-0134,Zorblat}', '{Ada,Mary,Christ}'),
                  (2, NULL, '{}', NULL, NULL, NULL, NULL, '{}', NULL);""");
        DatabaseUnderTest target = postgres();
        TestJob job = workbench
                .job(source, target)
                .mask(
                        "t.word=Scramble",
                        "t.words=Scramble",
                        "t.n=Scramble",
                        "t.ns=Scramble",
                        "t.born=DateShift",
                        "t.days=DateShift",
                        "t.short=FullName");

        Execution execution = workbench.succeed(rules(job, "t", "phones Phone on_non_conformant: 'null'"));

        assertThat(target.query("""
                SELECT words[1] = word, words[2] IS NULL, words[3] = '', words[4] ~ '^[A-Z]{4}$', ns[0][1] = n AND ns[1][1] = n AND n <> 1234,
                  days[1] = born, phones[1] ~ '^\\d{3}-\\d{4}$' AND phones[2] IS NULL, cardinality(short) = 3 AND 'Ada' <> ALL (short) FROM t WHERE id = 1""")).containsExactly("t|t|t|t|t|t|t|t");
        assertThat(target.value("SELECT words, ns FROM t WHERE id = 2")).isEqualTo("{}|null");
        assertThat(execution.progress().tables().get(0).nonConformant()).isEqualTo(Map.of("phones", 1L));
    }

    @Test
    void arraysOfEveryKindOfElementAreMaskedAndVerified() {
        DatabaseUnderTest source = postgres().load("""
                CREATE TYPE faith AS ENUM ('a', 'b c');
                CREATE TABLE t (id int PRIMARY KEY, f faith[], n numeric(6, 2)[], c char(5)[], b bytea[], j jsonb[], s timestamptz[], e text[]);
                INSERT INTO t VALUES (1, '{a}', '{1234.50}', '{ab}', ARRAY['\\x0102'::bytea], ARRAY['{"ada@mail.test": 1, "z": "Ada"}'::jsonb], '{2001-02-03 04:05+02}', '{}');""");
        DatabaseUnderTest target = postgres();
        TestJob job = workbench
                .job(source, target)
                .mask("t.f=Label", "t.n=Variance", "t.c=Scramble", "t.b=Placeholder", "t.e=Email");

        workbench.succeed(rules(
                job,
                "t",
                "j Json parameters: {paths: {'$.z': 'FirstName'}}",
                "s PersonDateShift parameters: {by: 'id'}"));

        assertThat(target.value("""
                SELECT f = '{b c}', n[1] <> 1234.5, c[1] <> 'ab', length(b[1]) = 2 AND b[1] <> '\\x0102', j::text !~* 'ada',
                  s[1] <> '2001-02-03 04:05+02' AND (s[1] AT TIME ZONE 'UTC')::time = '02:05' FROM t""")).isEqualTo("t|t|t|t|t|t");
    }

    @Test
    void mariaDbsJsonAndBitsServeToo() {
        DatabaseUnderTest source = mariadb().load("""
                CREATE TABLE t (id BINARY(2) PRIMARY KEY, private BIT(1), j JSON, d DATETIME, n DOUBLE);
                INSERT INTO t VALUES (x'ff01', 1, '{"n": "Zorblat", "k": 1.0}', '2001-02-03 04:05:06', 1.5), (x'ff02', 0, NULL, NULL, 1e300);""");
        DatabaseUnderTest target = mariadb();

        workbench.succeed(rules(
                workbench.job(source, target),
                "t",
                "j Json parameters: {others: 'search', paths: {'$.n': 'LastName'}}",
                "d PersonDateShift parameters: {by: 'id'}",
                "n Conditional parameters: {by: 'private', cases: {'true': 'Null'}, otherwise: 'Keep'}"));

        assertThat(
                        target.query(
                                "SELECT j NOT LIKE '%Zorblat%' AND j LIKE '%1.0}', d <> '2001-02-03 04:05:06', n = 1e300 FROM t ORDER BY id"))
                .containsExactly("1|1|null", "null|null|1");
    }

    @Test
    void documentsAreMaskedInPlaceThroughAMount() {
        DatabaseUnderTest source = postgres().load("""
                CREATE TABLE t (id int PRIMARY KEY, mail text, j jsonb, x xml);
                INSERT INTO t VALUES (1, 'ada@mail.test', '{"m": "ada@mail.test", "k": 1.50, "on": "2001-02-03"}', '<a m="ada@mail.test">kept</a>'),
                  (2, NULL, '{"on": "ask Zorblat"}', NULL);""");
        TestJob job = rules(
                workbench.job(source, source).set("mount: {path: '.'}").mask("t.mail=Email"),
                "t",
                "j Json on_non_conformant: 'scramble', parameters: {others: 'search', paths: {'$.m': 'Email', '$.mial': 'Email', '$.on': {algorithm_name: 'PersonDateShift', parameters: {by: 'id'}}}}",
                "x Xml parameters: {others: 'search', paths: {'/a/@m': 'Email'}}");

        workbench.succeed(job, Workbench.IN_PLACE);

        assertThat(
                        source.value(
                                "SELECT j->>'m' = mail, j->>'k', j->>'on' <> '2001-02-03', x::text = '<a m=\"' || mail || '\">kept</a>' FROM t WHERE id = 1"))
                .isEqualTo("t|1.50|t|t");
        assertThat(workbench.said()).contains("t.j has nothing at $.mial", "1 value of public.t.j did not conform");
        assertFreeOf(workbench.traces() + source.rows(), "Zorblat", "ada@");
    }
}
