package io.maskwright.app.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.maskwright.app.api.http.Call;
import io.maskwright.core.masking.Algorithm;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.masking.Shape;
import io.maskwright.core.masking.Values;
import io.maskwright.core.schema.ValueKind;
import io.maskwright.core.testing.DatabaseUnderTest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpRequest;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BatchTest extends WithServer {
    private static final String BY_COLUMN = "/v1/masking/batchMaskByColumn";
    private static final String BY_ROW = "/v1/masking/batchMask";
    private static final String ASSIGN = "Field-Algorithm-Assignment";
    private static final String FAIL = "Fail-On-Non-Conformant-Data";

    @Test
    void everyAlgorithmGivesWhatAJobGives() {
        ObjectNode assignment = body(
                "whole: 'Scramble', fraction: 'Variance', name: 'LastName', note: 'FreeText', stamp: 'DateShiftVariable'");
        ObjectNode row = body(
                "whole: -12345, fraction: 1234.5, name: 'Zyxwold', note: 'Zyxwold said \"hi\"\\n', stamp: '1990-05-17T08:30:00Z'");
        for (Algorithm algorithm : Algorithms.all()) {
            algorithm.example().ifPresent(example -> {
                example.parameters()
                        .forEach(assignment
                                .putObject("c" + algorithm.name())
                                .put("algorithm_name", algorithm.name())
                                .putObject("parameters")::put);
                row.put("c" + algorithm.name(), example.value());
            });
        }
        List<String> columns = row.properties().stream().map(Map.Entry::getKey).toList();
        source.load("CREATE TABLE sample (%s); INSERT INTO sample VALUES (%s)"
                .formatted(
                        columns.stream()
                                .map(name -> name
                                        + (row.get(name).isTextual()
                                                ? " TEXT"
                                                : row.get(name).isInt() ? " INTEGER" : " REAL"))
                                .collect(joining(", ")),
                        row.valueStream()
                                .map(value -> "'" + value.asText().replace("'", "''") + "'")
                                .collect(joining(", "))));
        DatabaseUnderTest target = database();
        ObjectNode dataSet = body(
                "connector_id: %d, data_info: [{source: {table_name: 'sample'}, masking_inventory: []}]",
                connector(target));
        assignment.forEachEntry((column, rule) -> dataSet.withArray("/data_info/0/masking_inventory")
                .addObject()
                .put("field_name", column)
                .setAll(rule instanceof ObjectNode whole ? whole : body("algorithm_name: %s", rule)));
        api.post("/api/data-sets", dataSet).expect(201);
        ends(start(create("jobs", "name: 'sample', data_set_id: 1")), "SUCCEEDED");
        ObjectNode byColumn = body("");
        row.forEachEntry((column, value) -> byColumn.putArray(column).add(value));

        JsonNode masked =
                api.post(BY_COLUMN, byColumn, ASSIGN, assignment.toString()).expect(200);

        assertThat(columns)
                .allSatisfy(column -> assertThat(masked.at("/items/0/" + column).asText())
                        .as(column)
                        .isEqualTo(target.value("SELECT " + column + " FROM sample")));
        assertThat(masked.at("/items/0/whole").isInt()).isTrue();
        assertThat(masked.toString()).doesNotContain("Zyxwold", "1990-05-17");
        assertThat(api.post(BY_ROW, "[{}, " + row + "]", ASSIGN, assignment.toString())
                        .expect(200)
                        .at("/items/1"))
                .isEqualTo(masked.at("/items/0"));
    }

    @Test
    void whatIsNotMaskedComesBackByteForByteAndInOrder() {
        String rows =
                "{\"id\":12345678901234567890.10,\"a\\\"\":\"\\ud800 é\",\"x\":null},{},{\"x\":\"\",\"deep\":{\"k\": [1e5, true]},\"id\":-0}";
        assertThat(api.post(BY_ROW, "[" + rows + "]", ASSIGN, "{\"x\": \"City\"}")
                        .text())
                .isEqualTo("{\"items\":[" + rows + "]}");

        for (Charset encoding : List.of(UTF_8, StandardCharsets.UTF_16LE)) {
            byte[] marked = "\ufeff{ \"x\" : [ null , \"\" ] ,\r\n \"id\" : [ 1 , 2.50 ] }".getBytes(encoding);
            assertThat(api.post(BY_COLUMN, marked, ASSIGN, "{\"x\": \"City\"}").text())
                    .isEqualTo("{\"items\":[{\"x\":null,\"id\":1},{\"x\":\"\",\"id\":2.50}]}");
        }
    }

    @Test
    void randomColumnsMaskAsTheAlgorithmDoes() {
        Random random = new Random(8);
        int[] alphabet = "ab Z09\"\\/\n\té漢😀".codePoints().toArray();
        List<String> texts = Stream.generate(() -> random.nextInt(10) == 0
                        ? null
                        : random.ints(random.nextInt(12), 0, alphabet.length)
                                .mapToObj(at -> Character.toString(alphabet[at]))
                                .collect(joining()))
                .limit(5_000)
                .toList();
        ObjectNode columns = body("");
        texts.forEach(columns.putArray("x")::add);
        Mask mask = Algorithms.resolve("Scramble", Map.of(), null);
        Values expected = Algorithms.of(mask)
                .masker(MaskingKey.parse(RunningServer.MASKING_KEY), mask, Shape.of(ValueKind.TEXT))
                .mask(Values.of(texts));

        JsonNode items = api.post(BY_COLUMN, columns, ASSIGN, "{\"x\": \"Scramble\"}")
                .expect(200)
                .get("items");

        assertThat(items.valueStream().map(item -> item.get("x").textValue()))
                .containsExactlyElementsOf(IntStream.range(0, texts.size())
                        .mapToObj(at -> expected.isNull(at) ? null : expected.text(at))
                        .toList());
    }

    @Test
    void aValueThatDoesNotConformFailsOrBecomesNullAndIsNeverReturned() {
        String rows =
                "[{\"id\": 1}, {\"born\": \"17/05/1990\"}, {\"born\": \"private-4711\"}, {\"born\": true}, {\"born\": 1e99999999}]";
        String[] headers = {
            ASSIGN, "{\"born\": \"DateShift\"}", "Field-Date-Format", "{\"born\": \"dd/MM/yyyy\"}", "Run-Id", "run 7"
        };
        ApiClient.Reply failed = api.post(BY_ROW, rows, headers);
        assertThat(failed.error(400)).contains("\"born\"", "row 3").doesNotContain("4711");
        assertThat(failed.json().get("trace_id").asText()).isEqualTo("run 7");

        ApiClient.Reply lenient = api.post(
                BY_ROW,
                rows,
                Stream.concat(Stream.of(headers), Stream.of(FAIL, "False")).toArray(String[]::new));

        assertThat(lenient.expect(200).findValuesAsText("born"))
                .hasSize(4)
                .endsWith("null", "null", "null")
                .first()
                .asString()
                .matches("\\d\\d/\\d\\d/\\d{4}")
                .isNotEqualTo("17/05/1990");
        assertThat(lenient.header("Non-Conformant-Values")).isEqualTo("3");
    }

    @Test
    void aRequestThatCouldLeaveAColumnInClearIsRefused() {
        String city = "{\"city\": \"City\"}";
        assertThat(api.post(BY_COLUMN, "{\"city\": [\"a\"]}").error(400)).contains(ASSIGN);
        assertThat(api.post(BY_COLUMN, "{\"citi\": [\"a\"]}", ASSIGN, city).error(400))
                .contains("\"citi\"");
        for (String mistyped : List.of("CITY", "ctiy", "cty", "citty", "Ci_ti", "town")) {
            assertThat(api.post(BY_ROW, "[{\"" + mistyped + "\": \"a\"}]", ASSIGN, city)
                            .error(400))
                    .contains("does not have", mistyped.equals("town") ? "city" : mistyped, "as null");
        }
        assertThat(api.post(BY_ROW, "[{\"city\": \"a\"}, {\"City\": \"a\"}]", ASSIGN, city)
                        .error(400))
                .contains("\"City\" would come back in clear");
        api.post(BY_ROW, "[{\"city\": \"a\"}, {}]", ASSIGN, "{\"city\": \"City\", \"absent\": \"City\"}")
                .expect(200);
        api.post(BY_ROW, "[{\"cite\": \"a\", \"city\": null}]", ASSIGN, city).expect(200);
        assertThat(api.post(BY_COLUMN, "{\"city\": [\"a\"], \"id\": []}", ASSIGN, city)
                        .error(400))
                .contains("one for each row");
        assertThat(api.post(BY_COLUMN, "{\"city\": [\"private-4711\" 1]}", ASSIGN, city)
                        .error(400))
                .contains("at byte")
                .doesNotContain("4711");
        assertThat(api.post(BY_COLUMN, "{\"city\": [\"a\"", ASSIGN, city).error(400))
                .contains("not JSON");
        assertThat(api.post(BY_COLUMN, "{\"city\": [" + "[".repeat(10_000), ASSIGN, city)
                        .error(400))
                .contains("nests");
        assertThat(api.post(BY_COLUMN, "{}", ASSIGN, "{\"city\": \"Place\"}").error(400))
                .contains("only a job");
        assertThat(api.post(BY_COLUMN, "{}", ASSIGN, city, FAIL, "no").error(400))
                .contains("true or false");
        assertThat(api.post(BY_COLUMN, "{}", ASSIGN, city, "Key-Fingerprint", "00")
                        .error(400))
                .contains("no masking key");
    }

    @Test
    void takes32MegabytesAndRefusesMoreUnread() throws IOException {
        byte[] body = new byte[Call.MOST_BODY_BYTES + 1];
        Arrays.fill(body, (byte) ' ');
        System.arraycopy("{\"x\": [null]}".getBytes(UTF_8), 0, body, 0, 13);
        api.post(BY_COLUMN, Arrays.copyOf(body, Call.MOST_BODY_BYTES), ASSIGN, "{\"x\": \"City\"}")
                .expect(200);
        api.post(
                        BY_COLUMN,
                        HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body)),
                        ASSIGN,
                        "{\"x\": \"City\"}")
                .expect(413);

        try (Socket socket =
                new Socket(ServerSettings.LOOPBACK, running.server().port())) {
            socket.getOutputStream()
                    .write(("POST " + BY_COLUMN + " HTTP/1.1\r\nHost: localhost\r\nAuthorization: apk " + api.token()
                                    + "\r\nContent-Length: " + body.length + "\r\n\r\n")
                            .getBytes(UTF_8));
            assertThat(new String(socket.getInputStream().readNBytes(12), UTF_8))
                    .isEqualTo("HTTP/1.1 413");
        }
    }

    @Test
    void profilingProposesWhatMaskingThenTakes() {
        ObjectNode columns = body("x1: ['ada@mail.test', null, 'kim@mail.test'], first_name: ['Ada', 'Grace', 'Alan'],"
                + " birth_date: ['17/05/1990', '28/02/1985', null], quantity: [1, 2, 3]");

        JsonNode details =
                api.post("/v1/discovery/profileByColumn", columns).expect(200).at("/items/details");

        assertThat(details.findValuesAsText("algorithm")).containsExactly("Email", "FirstName", "DateShift", "");
        assertThat(details.get(2).get("dateFormat").asText()).isEqualTo("dd/MM/yyyy");
        assertThat(details.get(3))
                .isEqualTo(
                        body("columnName: 'quantity', domain: '', algorithm: '', confidence: 0.0, rowsConsidered: 3"));
    }
}
