package io.maskwright.core.masking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.maskwright.core.schema.ValueKind;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.xml.sax.InputSource;

class PathsTest {
    private static final String ADA = Column.of("FirstName").apply("Ada");
    private static final String MAIL = Column.of("Email").apply("ada@mail.test");

    private static Column of(String algorithm, String paths, String others) {
        return new Column(
                Algorithms.resolve(algorithm, Map.of("paths", paths.replace('`', '"'), "others", others), null),
                Shape.of(ValueKind.TEXT));
    }

    private static String json(String paths, String document) {
        return of("Json", paths, "search").apply(document.replace('`', '"')).replace('"', '`');
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            $.a.name         | {`a`: {`name`: `%s`}, `name`: `x`}
            $.A.NAME         | {`a`: {`name`: `%s`}}
            $.a[*].name      | {`a`: [{`name`: `%1$s`}, {`name`: `%1$s`, `b`: `x`}]}
            $.a.name         | {`a`: [[{`name`: [`%1$s`, null, `%1$s`]}]]}
            $.a[1]           | {`a`: [`x`, `%s`, `x`]}
            $..name          | [{`name`: `%1$s`, `b`: {`c`: [{`name`: `%1$s`}]}, `d`: `x`}]
            $['first name']  | {`first name`: `%1$s`, `first name`: `%1$s`}
            $.*.n            | {`a`: {`n`: `%1$s`}, `n`: `x`}
            $.a              | {`a`: {`b`: `%1$s`, `c`: [`%1$s`], `d`: true}, `e`: false}
            """)
    void aJsonPathNamesTheseAndNoOthers(String path, String frame) {
        assertThat(json("{`" + path + "`: `FirstName`}", frame.formatted("Ada")))
                .isEqualTo(frame.formatted(ADA));
    }

    @Test
    void allElseInJsonArrivesExactly() {
        String frame =
                "\ufeff {\r\n\t`n` : `%s`,`big`:1.10E+400, `z`:-0.0,`s`:`\\u00e9\\/\\n😀`, `at`:`2024-01-02T03:04:05Z`,"
                        + "`id`:`123e4567-e89b-12d3-a456-426614174000`, `ms`: 4111111111111111, `plan`: `Grace period`, `e`:[ ]}\n";

        assertThat(json("{`$.n`: `FirstName`}", frame.formatted("A\\u0064a"))).isEqualTo(frame.formatted(ADA));
    }

    @Test
    void whatNoPathNamesIsSearchedScrambledOrKept() {
        String document =
                "{\"to\": \"Hello Zorblat\", \"n\": \"Zorblat\", \"ada@mail.test\": \"cc ada@mail.test\", \"k\": 12}";
        String name = Column.of("LastName").apply("Zorblat");
        String paths = "{`$.n`: `LastName`, `$.k`: `Keep`}";

        assertThat(of("Json", paths, "search").apply(document))
                .isEqualTo(document.replace("Zorblat", name).replace("ada@mail.test", MAIL));
        assertThat(of("Json", paths, "keep").apply(document)).isEqualTo(document.replace("\"Zorblat", "\"" + name));
        assertThat(of("Json", paths, "scramble").apply(document))
                .doesNotContain("Hello", "Zorblat", "ada@")
                .contains(name, "\"k\": 12");
    }

    @Test
    void keysThatMayBeDataAreScrambled() {
        Column json = Column.with("Json", "paths", "{\"$.zq\": \"Null\"}", "keys", "Vk");
        String frame =
                "{`zq`: null, `vk`: 0, `sha256`: 0, `deliveryNote2`: 0, `APIKeys`: 0, `max_price`: 0, `@type`: 0, `%s`: 0}"
                        .replace('`', '"');

        Map.of(
                        "zorblat",
                        "Scramble",
                        "Zorblat Quenmire",
                        "Scramble",
                        "user_12345",
                        "Scramble",
                        "j.price",
                        "Scramble",
                        "max",
                        "Scramble",
                        "山田",
                        "Scramble",
                        "0612345678",
                        "Scramble",
                        "212-555-0134",
                        "Phone",
                        "ada@mail.test",
                        "Email")
                .forEach((key, algorithm) -> assertThat(json.apply(frame.formatted(key)))
                        .isEqualTo(frame.formatted(Column.of(algorithm).apply(key))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
        Json     | {"users": {"%s": {"role": 0}}}
        Document | {"users": {"%s": {"role": 0}}}
        Document | {"users": {"%s": {"role": 0
        Xml      | <!DOCTYPE %1$s><%1$s><p:%1$s %1$s='0' id='0'/></%1$s>
        Document | <users><%1$s><p:%1$s %1$s='0' id='0'/></%1$s></users>
        """)
    void byDefaultALoginIsHiddenAlsoWhereItNamesAField(String algorithm, String frame) {
        assertThat(Column.of(algorithm).apply(frame.formatted("zorblat")))
                .isEqualTo(frame.formatted(Column.of("Scramble").apply("zorblat")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
        Json     | {"a": %1$s, "b": [%1$s, null], "c": "%1$s"}
        Document | {"a": %1$s, "b": [%1$s, null], "c": "%1$s"}
        Xml      | <a b="%1$s"> %1$s </a>
        Document | <a b="%1$s"> %1$s </a>
        """)
    void byDefaultNothingTellsTrueFromFalse(String algorithm, String frame) {
        assertThat(Column.of(algorithm).apply(List.of(frame.formatted(true), frame.formatted(false))))
                .containsOnly(frame.formatted(true));
    }

    @Test
    void aFlagUnderAMaskedPathIsHiddenAndOneUnderAKeptPathStays() {
        assertThat(json("{`$.a`: `Scramble`, `$.b`: `Keep`}", "{`a`: {`c`: false}, `b`: {`c`: false}}"))
                .isEqualTo("{`a`: {`c`: true}, `b`: {`c`: false}}");
    }

    @Test
    void byDefaultAMistypedPathLeavesNothingInClear() {
        assertThat(Column.with("Json", "paths", "{\"$.nmae\": \"LastName\"}").apply("{\"name\": \"Zorblat\"}"))
                .isEqualTo("{\"name\": \"%s\"}", Column.of("Scramble").apply("Zorblat"));
    }

    @Test
    void aScrambledKeyNeverBecomesAnotherOfItsObject() throws IOException {
        ObjectMapper mapper = new ObjectMapper();
        Map<String, Boolean> object = IntStream.range(0, 26 * 26)
                .boxed()
                .collect(
                        toMap(at -> Character.toString('a' + at / 26) + Character.toString('a' + at % 26), at -> true));

        assertThat(mapper.readTree(Column.with("Json", "others", "scramble", "other_keys", "scramble")
                        .apply(mapper.writeValueAsString(object))))
                .hasSize(object.size());
    }

    @Test
    void ofXmlsOwnAttributesOnlyThoseThatHoldNoDataStay() {
        assertThat(of("Xml", "", "scramble").apply("<a xml:lang='de' xml:id='Zorblat' xml:base='/home/Zorblat'/>"))
                .contains("xml:lang='de'")
                .doesNotContain("Zorblat");
    }

    @Test
    void numbersStayNumbersAndNullTakesAWholeObject() {
        assertThat(json(
                        "{`$.id`: `Scramble`, `$.home`: `Null`, `$.ill`: `Null`, `$..id`: `Null`}",
                        "{`id`: 1.2e3, `home`: {`a`: [1]}, `ill`: true}"))
                .isEqualTo(
                        "{`id`: %s, `home`: null, `ill`: null}",
                        Column.of("Scramble").apply("1200"));
    }

    @Test
    void aNarrowColumnGetsScrambledLeavesOfTheSameLength() {
        String document = "{\"m\": \"ada@mail.test\", \"k\": \"x\"}";

        assertThat(of("Json", "{`$.m`: `Email`}", "keep")
                        .ofLength(document.length())
                        .apply(document))
                .isEqualTo(
                        document.replace("ada@mail.test", Column.of("Scramble").apply("ada@mail.test")));
    }

    @Test
    void aDocumentFitsAColumnWhoseLengthCountsBytes() {
        String document = "{\"m\": \"ada@mail.test\", \"k\": \"" + "山".repeat(30) + "\"}";
        int bytes = document.getBytes(UTF_8).length;

        assertThat(of("Json", "{`$.m`: `Email`}", "keep")
                        .ofLength(bytes)
                        .apply(document)
                        .getBytes(UTF_8))
                .hasSize(bytes);
    }

    @Test
    void whatIsMalformedOrTooDeepDoesNotConform() {
        Column json = of("Json", "{`$.p`: `Phone`}", "keep");
        Stream.of(
                        "Zorblat",
                        "{\"a\": \"Zorblat\"",
                        "{'a': 1}",
                        "{\"p\": \"ask Zorblat\"}",
                        "[".repeat(1001) + "]".repeat(1001))
                .forEach(json::assertRejects);
        Column xml = of("Xml", "{`//p`: `Phone`}", "keep");
        Stream.of(
                        "Zorblat",
                        "<a>Zorblat",
                        "<a></b>",
                        "<a b=c/>",
                        "<a>&who;</a>",
                        "<a><!-- </a>",
                        "<p>Zorblat</p>",
                        "<!DOCTYPE a [<!ENTITY who \"Zorblat\">]><a/>",
                        "<a>".repeat(1001) + "</a>".repeat(1001))
                .forEach(xml::assertRejects);
        assertThat(json.apply("[".repeat(1000) + "]".repeat(1000))).hasSize(2000);
    }

    @Test
    void xmlIsMaskedByPathAndOtherwiseArrivesExactly() {
        String frame = """
                <?xml version='1.0'?><!DOCTYPE o SYSTEM "no-such.dtd">
                <s:o xmlns:s="urn:x" by = '%1$s' k="a &amp; b"><!-- from %3$s -->
                  <s:name type="given">
                    %2$s
                  </s:name><e/><t><![CDATA[a < b]]> &#233;</t><t>write to %3$s</t>
                </s:o>""";
        Column xml = of("Xml", "{`/o/@by`: `FirstName`, `//name`: `FirstName`}", "search");

        assertThat(xml.apply(frame.formatted("Ada", "&#65;<![CDATA[d]]>a", "ada@mail.test")))
                .isEqualTo(frame.formatted(ADA, ADA, MAIL));
    }

    @Test
    void aDocumentStaysWellFormedAndItsLeafMasksAsInAColumn() throws Exception {
        ObjectMapper mapper = new ObjectMapper();
        Column json = of("Json", "{`$..v`: `Scramble`}", "search");
        Column xml = of("Xml", "{`//v`: `Scramble`, `//@v`: `Scramble`}", "search");
        Masker jsonMasker = json.masker();
        Masker xmlMasker = xml.masker();
        List<String> values = Column.sample(150, random -> "a" + Column.draw(random, "ab1\"'\\<>&]/é山😀 ", 8) + "z");
        List<String> expected = Column.of("Scramble").apply(values);
        for (int at = 0; at < values.size(); at++) {
            String document = mapper.writeValueAsString(Map.of("k", List.of(Map.of("v", values.get(at)))));
            assertThat(mapper.readTree(jsonMasker
                                    .mask(Values.of(List.of(document)))
                                    .text(0))
                            .at("/k/0/v")
                            .textValue())
                    .isEqualTo(expected.get(at));

            String escaped = values.get(at)
                    .replace("&", "&amp;")
                    .replace("<", "&lt;")
                    .replace(">", "&gt;")
                    .replace("'", "&apos;");
            String masked = xmlMasker
                    .mask(Values.of(List.of("<v v='%1$s'>%1$s</v>".formatted(escaped))))
                    .text(0);
            org.w3c.dom.Element root = DocumentBuilderFactory.newInstance()
                    .newDocumentBuilder()
                    .parse(new InputSource(new StringReader(masked)))
                    .getDocumentElement();
            assertThat(List.of(root.getTextContent(), root.getAttribute("v"))).containsOnly(expected.get(at));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            Json | {`email`: `Email`}                  | is not a path
            Json | {`$.a[`: `Email`}                   | is not a path
            Xml  | {`/a/@b/c`: `Email`}                | is not a path
            Json | {`$.a`: `Emial`}                    | Did you mean "Email"
            Json | {`$.a`: `Email`, `$.a`: `Keep`}     | no name twice
            Json | $.a=Email                           | must be a JSON object
            Json | {`$.a`: {`algorithm`: `Email`}}     | algorithm_name
            Json | {`$.a`: `Person`}                   | masks whole columns
            """)
    void saysWhatIsWrongWithPaths(String algorithm, String paths, String message) {
        assertThatThrownBy(() -> of(algorithm, paths, "search")).hasMessageContaining(message);
    }
}
