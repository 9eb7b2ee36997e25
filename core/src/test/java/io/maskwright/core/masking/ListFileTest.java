package io.maskwright.core.masking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.schema.ValueKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ListFileTest {
    private static final List<String> VALUES = Column.sample(200, random -> "Ab" + Column.digits(random, 5));

    @TempDir
    Path folder;

    private Column lookup(String name, String text, String charset, String column) throws IOException {
        Path file = Files.write(folder.resolve(name), text.getBytes(charset));
        return Column.with("Lookup", "file", file.toString(), "column", column);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a.txt | UTF-8        | ``   | `Zürich/Bern, BE/Genf`
            a.txt | UTF-8        | ``   | `\uFEFF Genf ~/~/Zürich~/Bern, BE~/Genf~/`
            a.txt | UTF-16       | ``   | `Genf/Zürich/Bern, BE`
            a.txt | UTF-16LE     | ``   | `\uFEFFGenf~/Zürich~/Bern, BE`
            a.txt | windows-1252 | ``   | `Genf~Zürich~Bern, BE`
            a.csv | UTF-8        | town | `sep=;/town;zip/Genf;1/Zu\u0308rich;2/Bern, BE;3`
            a.CSV | UTF-8        | ``   | `town/Genf/Zürich/"Bern, BE"/`
            a.csv | UTF-8        | Town | `\uFEFFzip,town~/1,Genf~/2,Zürich~/3,"Bern, BE"~/4~/`
            a.csv | UTF-8        | ``   | `town,/Genf,/Zürich,/"Bern, BE",`
            a.csv | UTF-8        | town | `town list/""/town/Genf/Zürich/"Bern, BE"`
            a.csv | UTF-8        | town | `# By zip, sorted~/zip;"Town"~/1;Genf~/2;Zürich~/3;Bern, BE`
            a.csv | windows-1252 | town | `/town;zip/Genf;1/Zürich;2/Bern, BE;3`
            """)
    void howAListIsSavedChangesNoResult(String name, String charset, String column, String text) throws IOException {
        List<String> expected =
                lookup("plain.txt", "Bern, BE\nGenf\nZürich\n", "UTF-8", "").apply(VALUES);
        assertThat(expected).containsOnly("Bern, BE", "Genf", "Zürich");
        assertThat(lookup(name, text.replace('/', '\n').replace('~', '\r'), charset, column)
                        .apply(VALUES))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a.txt | ``   | ``                          | fewer than two
            a.csv | ``   | ``                          | fewer than two
            a.txt | ``   | Quenmire/Quenmire           | fewer than two
            a.csv | ``   | Quenmire,b/1,2/3,4          | has 2 columns
            a.csv | town | Quenmire,b/1,2/3,4          | no column "town"
            a.csv | a    | a,b/Quenmire,2,3/3,4        | not valid CSV
            a.csv | a    | a,b/1,2/"Quenmire,2/3,4/5,6 | quote that is not closed
            a.csv | ``   | Quenmire//a,b/1,2/3,4       | may have a title
            a.csv | ``   | # Quenmire/a/1/2            | may have a title
            a.txt | ``   | Quenmire~/b                 | is not text
            """)
    void saysWhatIsWrongAndQuotesNothing(String name, String column, String text, String message) {
        assertThatThrownBy(() -> lookup(name, text.replace('/', '\n').replace('~', '\0'), "UTF-8", column))
                .isInstanceOf(MaskwrightException.class)
                .hasMessageContaining(message)
                .hasMessageNotContaining("Quenmire");
    }

    @Test
    void refusesWhatIsNoFileOrTooLarge() {
        assertThatThrownBy(() -> Column.with("Lookup", "file", folder.toString()))
                .hasMessageContaining("is no file");
        assertThatThrownBy(() -> Column.with("Lookup", "file", "towns.txt")).hasMessageContaining("full path");
        assertThatThrownBy(() -> lookup("a.txt", "a\n".repeat(9 << 20), "UTF-8", ""))
                .hasMessageContaining("larger than 16 MB");
    }

    @Test
    void aMaskCarriesItsListAndNeverOpensTheFileAgain() throws IOException {
        Column column = lookup("a.txt", "Genf\nZürich", "UTF-8", "");
        Files.delete(folder.resolve("a.txt"));
        assertThat(column.apply(List.of("GENF", "zurich", "Zürich"))).containsExactly("ZÜRICH", "genf", "Genf");
        assertThat(column.mask().toString()).doesNotContain("Genf");
        Mask bare = new Mask("Lookup", column.mask().parameters(), null);
        assertThatThrownBy(new Column(bare, column.shape())::masker).hasMessageContaining("without the file's content");
    }

    @ParameterizedTest
    @CsvSource({"Zürich, Zu\u0308rich", "1.5, 1.50", "2134, 02134", "1.50, 1.500"})
    void anotherSpellingOfTheValueIsNoAnswer(String entry, String value) throws IOException {
        for (String other : List.of("0", "한")) {
            assertThat(lookup("a.txt", entry + "\n" + other, "UTF-8", "").apply(value))
                    .isEqualTo(other);
        }
    }

    @Test
    void aNumberIsNotReplacedByAnotherSpellingOfItself() throws IOException {
        Column prices = lookup("a.txt", "1.50\n2.00\nn/a", "UTF-8", "");
        assertThat(prices.ofKind(ValueKind.DECIMAL).apply(List.of("1.5", "2"))).containsExactly("2", "1.5");
        assertThat(lookup("b.txt", "1.50\n2.00", "UTF-8", "").apply(List.of("1.5", "2")))
                .containsExactly("2.00", "1.50");
    }
}
