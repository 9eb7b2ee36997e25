package io.maskwright.core.connector.csv;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.execution.Run;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.masking.Shape;
import io.maskwright.core.masking.Values;
import io.maskwright.core.schema.ValueKind;
import io.maskwright.core.testing.DatabaseTest;
import io.maskwright.core.testing.TestJob;
import io.maskwright.core.testing.Workbench;
import io.maskwright.core.workspace.Execution;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvTest extends DatabaseTest {
    private Path in;
    private Path out;

    @BeforeEach
    void makeFolders() throws IOException {
        in = Files.createDirectory(folder.resolve("in"));
        out = folder.resolve("out");
    }

    private TestJob job() {
        return workbench.job(in.toString(), out.toString());
    }

    private TestJob job(String text) throws IOException {
        Files.writeString(in.resolve("people.csv"), text);
        return job().mask("people.surname=LastName");
    }

    private static String people(int rows) {
        return IntStream.range(0, rows)
                .mapToObj(row -> row + ",Zorblat" + row + ",\"line\nbreak, \"\"" + row + "\"\"\"\n")
                .collect(joining("", "id,surname,note\n", ""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id,surname\n1,%s\n",
                "id,surname\r\n1,%s",
                "\uFEFF\"id\";\"surname\";\"amount\"\r\n\"1\";\"%s\";\"1,5\"\r\n\"2\";\"\";\r\n",
                "id\tsurname\tnote\n007\t%s\t 5'3\" , tall \n",
                "Members, all of them\n\nid;surname;town\n\n1;%s;Łódź\n;;\n\n\n2;;\"a\r\n\"\"b\"\"\"\n\n\n",
                "Report,,\nid,surname,\n1,%s,=1+1\n",
                "Export,2024-03-01 10:00,,\nid,surname,2023,2024\n1,%s,5,6\n",
                "Export, March 2024\nid,surname,town\n1,%s,x\n",
                "id, surname\n1,  %s\n",
                "sep=;\nid;surname\n1;%s\n",
                "surname\n%s\n\n",
                "id|surname\r1|%s\r"
            })
    void onlyTheMaskedCellChanges(String layout) throws IOException {
        workbench.succeed(job(layout.formatted("Zorblat")));

        String masked = Algorithms.of(Algorithms.resolve("LastName", Map.of(), null))
                .masker(
                        MaskingKey.parse(Workbench.KEY),
                        Algorithms.resolve("LastName", Map.of(), null),
                        Shape.of(ValueKind.TEXT))
                .mask(Values.of(List.of("Zorblat")))
                .text(0);
        assertThat(out.resolve("people.csv"))
                .hasBinaryContent(layout.formatted(masked).getBytes(UTF_8));
        assertThat(out.toFile().list()).containsExactly("people.csv");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void randomFilesPassThroughAnySplitUnchanged(int seed) throws IOException {
        Random random = new Random(seed);
        List<String> cells = List.of(
                "",
                "\"\"",
                "plain",
                "5'3\"",
                "a\"b\"",
                "\"a,b\"",
                "\"\n\"",
                "\"\"\"\n\n\"\"\"",
                "é😀",
                "\"x\"\",\"\"y\"",
                " ");
        String text = IntStream.range(0, 2000)
                .mapToObj(row -> (random.nextInt(20) == 0 ? "\n" : "")
                        + random.ints(3, 0, cells.size()).mapToObj(cells::get).collect(joining(",")))
                .collect(joining("\n", "a,b,c\n", "\n"));
        Files.writeString(in.resolve("s.t.csv"), text);

        workbench.succeed(
                job().entry("source: {schema_name: 's', table_name: 't', unload_split: %d}, target: {stream_size: 1024}"
                        .formatted(2 + random.nextInt(90))));

        assertThat(out.resolve("s.t.csv")).hasBinaryContent(text.getBytes(UTF_8));
    }

    @ParameterizedTest
    @ValueSource(strings = {"windows-1252", "UTF-16LE"})
    void anotherEncodingAndGzipAreKept(String encoding) throws IOException {
        String start = (encoding.startsWith("UTF") ? "\uFEFF" : "") + "town,surname\nKöln €,";
        try (OutputStream file = new GZIPOutputStream(Files.newOutputStream(in.resolve("people.csv.gz")))) {
            file.write((start + "Zorblät\n").getBytes(encoding));
        }

        workbench.succeed(job().mask("people.surname=Scramble")
                .login("source", "connection_properties: {encoding: 'windows-1252'}"));

        try (InputStream file = new GZIPInputStream(Files.newInputStream(out.resolve("people.csv.gz")))) {
            assertThat(new String(file.readAllBytes(), encoding))
                    .startsWith(start)
                    .hasSize(start.length() + 8)
                    .doesNotContain("Zorbl", "?");
        }
    }

    @ParameterizedTest
    @org.junit.jupiter.params.provider.CsvSource(
            delimiter = '|',
            value = {
                "9,Quenmire,a,b|the row has 4 cells",
                "9,Quenmire|the row has 2 cells",
                "9,x,\"Quenmire|a quote is never closed",
                "9,Quenmirÿ,a|are not UTF-8"
            })
    void aFaultIsNamedByFileAndLineAndLeavesNoOutput(String line, String cause) throws IOException {
        TestJob job = job("").entry("source: {table_name: 'people', unload_split: 5}");
        Files.write(in.resolve("people.csv"), (people(1500) + line + "\n10,Zorblat,a\n").getBytes(ISO_8859_1));

        assertThat(workbench.fail(job, RunOptions.DEFAULT)).contains("people.csv, line 3002", cause);
        assertThat(out.resolve("people.csv")).doesNotExist();
        assertFreeOf(workbench.traces() + Workbench.filesIn(out, file -> true), "Quenmir", "Zorblat");

        Files.writeString(in.resolve("people.csv"), people(1400));
        workbench.restart();
        assertThat(Files.readAllLines(out.resolve("people.csv"))).hasSize(2801);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1,Zorblat,x\n2,Quenmire,y\n",
                "Zorblat,x,212-555-0187\nQuenmire,y,212-555-0188\n",
                "Alice,Zorblat\nDavid,Quenmire\n",
                "123-45-6789\n",
                "full_name\nZorblat, Alice\nQuenmire, David\n",
                "Statement for zorblat@mail.test\nid,surname\n1,Quenmire\n"
            })
    void dataInOrAboveTheHeaderIsRefusedWithoutBeingQuoted(String text) throws IOException {
        Files.writeString(in.resolve("people.csv"), text);

        assertThat(workbench.refuse(job())).contains("people cannot be copied").doesNotContain("orblat", "123-45");
        assertThat(out).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "windows-1252"})
    void aTitleKeepsItsLinesButNamesNobody(String encoding) throws IOException {
        String title = "Statement for Zoë Quenmire, 1980-02-03\n\"No. 4711\nKöln\"\n";
        Files.write(in.resolve("people.csv"), (title + people(1500)).getBytes(encoding));

        workbench.succeed(workbench
                .job(in + "?encoding=" + encoding, out.toString())
                .entry("source: {table_name: 'people', unload_split: 5}"));

        String copy = Files.readString(out.resolve("people.csv"));
        assertThat(copy.replaceAll("x+", "x")).isEqualTo("Statement for x x, x\n\"x. x\nx\"\n" + people(1500));
        assertThat(workbench.traces()).contains("may name someone").doesNotContain("Quenmire");
    }

    @Test
    void settingsAfterTheFolderAreTakenAndAnEmptyFileIsCopied() throws IOException {
        Files.write(in.resolve("people.csv"), "Straße;7\nZorblat;1\n".getBytes(ISO_8859_1));
        Files.createFile(in.resolve("nothing.csv"));
        TestJob job = workbench
                .job(in + "?encoding=windows-1252&header_line=1", out.toString())
                .mask("people.Straße=Null");

        workbench.succeed(job);
        workbench.succeed(job, Workbench.REPLACE);

        assertThat(out.resolve("people.csv")).hasBinaryContent("Straße;7\n;1\n".getBytes(ISO_8859_1));
        assertThat(out.resolve("nothing.csv")).isEmptyFile();
    }

    @Test
    void aStoppedRunKeepsItsPartsAndAnOldFileNeedsReplace() throws IOException {
        TestJob job = job(people(4000))
                .entry("source: {table_name: 'people', unload_split: 10}, target: {stream_size: 2048}");
        workbench.succeed(job);
        String whole = Files.readString(out.resolve("people.csv"));
        assertThat(workbench.refuse(job)).contains("--replace");

        workbench.interrupt(
                job.set("source_configs: {max_rows_per_second: 3000}"),
                Workbench.REPLACE,
                Workbench.loaded(2000),
                Run::cancel);
        assertThat(out.resolve("people.csv")).hasContent(whole);
        Execution restarted = workbench.succeed(job.set("source_configs: {}"));

        assertThat(restarted.progress().tables().get(0).keptRows()).isPositive();
        assertThat(out.resolve("people.csv")).hasContent(whole);
        assertThat(out.toFile().list()).containsExactly("people.csv");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE"})
    void noCharacterIsTakenForTheEndOrForUndecodedBytes(String encoding) throws IOException {
        byte[] text = "\uFEFFnote\nfirst\uFFFF\n\uFFFEsecond\n\uD800\uDC00\uD801\uDC00\nlast\n".getBytes(encoding);
        Files.write(in.resolve("notes.csv"), text);

        workbench.succeed(job());

        assertThat(out.resolve("notes.csv")).hasBinaryContent(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"§", "\""})
    void aSeparatorThatCouldNotBeWrittenIsRefused(String separator) {
        Endpoint endpoint = Endpoint.of(CsvConnector.PREFIX + in + "?separator=" + separator);

        assertThatThrownBy(() -> new CsvSource(new Access(endpoint, "source", 1, false, new Cancellation(), null)))
                .hasMessageContaining("separator must be tab, or an ASCII character");
    }

    @Test
    void aFolderIsNotItsOwnTarget() throws IOException {
        job(people(3));
        TestJob job = workbench.job(in.toString(), in + "/../in").mask("people.surname=LastName");

        assertThat(workbench.refuse(job, Workbench.REPLACE)).contains("same database");
        assertThat(workbench.refuse(job, Workbench.IN_PLACE)).contains("no transactions");
        assertThat(in.toFile().list()).containsExactly("people.csv");
    }
}
