package io.maskwright.core.inventory;

import static io.maskwright.core.inventory.Shop.column;
import static io.maskwright.core.inventory.Shop.columns;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import io.maskwright.core.job.Decision;
import io.maskwright.core.job.JobFile;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.masking.MaskOptions;
import io.maskwright.core.masking.OnNonConformant;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.problem.UsageException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpreadsheetsTest {
    private static final List<String> AWKWARD = List.of(
            "=x",
            "+1",
            "-a",
            "@b",
            "007",
            "7",
            "1-2",
            "TRUE",
            "Mar1",
            " a",
            "a",
            "A",
            "\\u0027007",
            "a;=b",
            "a\\nb",
            "größe");
    private static final String HEADER = "table,column,decision,algorithm,parameters,reason\n";

    @TempDir
    Path folder;

    @Test
    void anExportReplacesOnlyAnInventory() throws IOException {
        Inventory inventory =
                Inventory.of(JobFile.parse("{\"connector\": {\"source\": {\"jdbc_url\": \"a.db\"}}}", folder, "job"));
        Path file = Files.writeString(folder.resolve("customer.csv"), "id,name\n1,Ada\n");

        assertThatThrownBy(() -> Spreadsheets.export(inventory, file)).hasMessageContaining("is not an inventory");
        assertThat(file).hasContent("id,name\n1,Ada");
        Files.writeString(file, HEADER);
        Spreadsheets.export(inventory, file);
        assertThat(file).content().contains("confidence");
    }

    private final Inventory shop = Inventory.of(Shop.job());
    private final Inventory awkward =
            Inventory.of(Shop.job("{'source': {'schema_name': '01', 'table_name': '=t'}, 'kept': ["
                    + AWKWARD.stream()
                            .map(name -> "{'field_name': '" + name + "', 'decision': 'undecided'}")
                            .collect(joining(","))
                    + "]}"));

    @ParameterizedTest
    @ValueSource(strings = {"sheet.csv", "sheet.XLSX"})
    void anUneditedFileChangesNothingAndAnEditedOneCarriesEveryDecision(String name) {
        Path file = folder.resolve(name);
        Spreadsheets.export(shop, file);
        assertThat(Spreadsheets.read(shop, file).changes()).isEmpty();

        Inventory decided = shop.keep(columns("customer.photo"), "=icons; \"all\" of them,\nreally")
                .mask(columns("customer.born"), new Mask("DateShift", Map.of("days", "7"), "d.M.yyyy"))
                .mask(
                        columns("customer.email"),
                        new Mask("Person", Map.of(), null, new MaskOptions(OnNonConformant.NULL, "email", 2)))
                .mask(
                        columns("customer.id"),
                        new Mask("Json", Map.of("paths", "{\"$['a b']\": \"Email\", \"$..c\": \"Keep\"}"), null));
        Spreadsheets.export(decided, file);
        assertThat(Spreadsheets.read(shop, file).inventory().rows()).isEqualTo(decided.rows());
    }

    @ParameterizedTest
    @ValueSource(strings = {"sheet.csv", "sheet.xlsx"})
    void awkwardNamesSurvive(String name) {
        Inventory decided = awkward;
        for (InventoryRow row : awkward.rows()) {
            decided = decided.keep(List.of(row.column()), "for [" + row.column() + "]");
        }
        Spreadsheets.export(decided, folder.resolve(name));

        assertThat(Spreadsheets.read(awkward, folder.resolve(name)).inventory().rows())
                .isEqualTo(decided.rows());
    }

    @Test
    void noCellIsAFormulaANumberOrADate() throws IOException {
        Spreadsheets.export(awkward, folder.resolve("a.csv"));
        Spreadsheets.export(awkward, folder.resolve("a.xlsx"));

        try (CsvReader<CsvRecord> csv = CsvReader.builder().ofCsvRecord(folder.resolve("a.csv"))) {
            assertThat(csv.stream().skip(1).flatMap(row -> row.getFields().stream()))
                    .contains("'=x", "'007", "'1-2", "'TRUE", "'Mar1")
                    .noneMatch(cell -> cell.matches("(?s)[=+@\\d\\s-].*"));
        }
        try (ReadableWorkbook workbook =
                new ReadableWorkbook(folder.resolve("a.xlsx").toFile())) {
            assertThat(workbook.getFirstSheet().read().stream()
                            .flatMap(row -> row.stream())
                            .map(cell -> cell == null ? CellType.EMPTY : cell.getType()))
                    .containsOnly(CellType.STRING, CellType.EMPTY);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {";", "\t", "|"})
    void readsWhatASpreadsheetMakesOfIt(String separator) throws IOException {
        String sheet = """
                Review, 2nd round~~
                ~~~
                Mine~ DECISION ~Confidence~Column Name~Reason~TABLE
                x~Keep~0,98~PHOTO ~Müller's icons~Customer

                ~~~~~
                y~Confirmed~~born~~customer
                2 rows
                """.replace("~", separator).replace("\n", "\r\n");

        Spreadsheets.Imported imported = read(sheet, UTF_16);

        assertThat(Shop.changes(shop, imported.inventory()))
                .containsExactly("customer.born CONFIRMED DateShift", "customer.photo KEPT");
        assertThat(imported.inventory().row(column("customer.born")).mask())
                .isEqualTo(shop.row(column("customer.born")).mask());
        assertThat(imported.inventory().row(column("customer.photo")).reason()).isEqualTo("Müller's icons");
        assertThat(imported.warnings()).containsExactly("The file leaves out 5 of the job's 7 columns.");
    }

    @Test
    void findsTheInventoryInAWorkbookWithOtherSheetsAndHiddenRows() throws IOException {
        Path file = folder.resolve("book.xlsx");
        try (OutputStream out = Files.newOutputStream(file);
                Workbook workbook = new Workbook(out, "Test", null)) {
            workbook.newWorksheet("Notes").value(0, 0, "See the next sheet");
            Worksheet sheet = workbook.newWorksheet("Mine");
            List<String> cells = List.of("Table", "Column", "Decision", "customer", "tier", "kept");
            for (int at = 0; at < cells.size(); at++) {
                sheet.value(3 + at / 3, 1 + at % 3, cells.get(at));
            }
            sheet.hideRow(4);
        }

        assertThat(Shop.changes(shop, Spreadsheets.read(shop, file).inventory()))
                .containsExactly("customer.tier KEPT");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            customer,emial,kept                                           | Did you mean "email"
            customer,id,maybe                                             | has the decision "maybe"
            customer,id,                                                  | has the decision ""
            customer,id,confirmed                                         | has no algorithm
            customer,id,nothing found,Scramble                            | copies it in clear
            customer,id,kept,Scramble                                     | copies it in clear
            customer,id,confirmed,Scrambel                                | Did you mean "Scramble"
            customer,photo,kept                                           | needs a reason
            customer,photo,nothing found                                  | is flagged
            customer,born,confirmed,DateShift,365                         | name=value
            customer,born,confirmed,DateShift,"days=1,5"                  | whole number
            customer,photo,kept,,,one, two                                | more cells than the header
            customer,tier,undecided                                       | differently on line 2
            customer,photo,kept,,,"open~customer,id,confirmed,Scramble,,  | quote is not closed
            """)
    void namesTheLineAndTheCause(String line, String cause) {
        assertThatThrownBy(() -> read(HEADER + "customer,tier,kept\n" + line.replace('~', '\n'), UTF_8))
                .isInstanceOf(Refusal.class)
                .hasMessageStartingWith("Line 3: ")
                .hasMessageContaining(cause);
    }

    @Test
    void refusesAnotherEncodingRatherThanGarbleAReason() {
        assertThatThrownBy(() -> read(HEADER + "customer,photo,kept,,,Müller", ISO_8859_1))
                .hasMessageContainingAll("Line 2", "UTF-8");
    }

    @Test
    void findsANameWhoseAccentsWereDecomposed() throws IOException {
        Path file = Files.writeString(folder.resolve("mac.csv"), HEADER + "=t,gro\u0308ße,kept");

        assertThat(Shop.changes(awkward, Spreadsheets.read(awkward, file).inventory()))
                .containsExactly("01.=t.größe KEPT");
    }

    @Test
    void refusesWhatIsNoInventory() throws IOException {
        assertThatThrownBy(() -> read("a,b\n1,2", UTF_8)).hasMessageContaining("no header row");
        Files.writeString(folder.resolve("text.xlsx"), HEADER);
        Stream.of("text.xlsx", "gone.csv", "job.json")
                .forEach(name -> assertThatThrownBy(() -> Spreadsheets.read(shop, folder.resolve(name)))
                        .isInstanceOf(UsageException.class)
                        .hasMessageContaining(name));
    }

    @Test
    void oneLineDecidesItsKeyGroupAndASecondImportChangesNothing() throws IOException {
        String sheet = HEADER + "customer,id,confirmed,scramble\nticket,customer_id,nothing found\n";

        Inventory once = read(sheet, UTF_8).inventory();

        assertThat(once.row(column("ticket.customer_id")).decision()).isEqualTo(Decision.CONFIRMED);
        assertThat(Spreadsheets.read(once, folder.resolve("in.csv")).changes()).isEmpty();
        assertThatThrownBy(() -> read(sheet.replace("nothing found", "kept"), UTF_8))
                .hasMessageContainingAll("Line 3", "joined by keys to customer.id");
    }

    @Test
    void aFileFromBeforeAnUpdateCannotCloseWhatThatReopened() {
        assertThatThrownBy(() -> read("table,column,decision,changed\ncustomer,tier,nothing found,", UTF_8))
                .hasMessageContainingAll("Line 2", "reopened");
    }

    private Spreadsheets.Imported read(String sheet, Charset charset) throws IOException {
        return Spreadsheets.read(shop, Files.writeString(folder.resolve("in.csv"), sheet, charset));
    }
}
