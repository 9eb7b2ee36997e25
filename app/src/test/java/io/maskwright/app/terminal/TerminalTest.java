package io.maskwright.app.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.workspace.Progress;
import io.maskwright.ui.progress.Tables;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TerminalTest {
    private static final Progress MANY_TABLES = new Progress("Copying", List.of(), Tables.copying(2000), List.of());

    @ParameterizedTest
    @ValueSource(ints = {2, 20, 40, 80, 200})
    void barsFitTheScreen(int columns) {
        List<String> lines = ProgressLines.bars(MANY_TABLES, new Screen(columns, 10), Tables.START.plusSeconds(5));

        assertThat(lines)
                .hasSizeBetween(2, 9)
                .allSatisfy(line -> assertThat(Printable.width(line)).isLessThan(columns));
    }

    @Test
    void barsCountTheTablesThatFindNoRoom() {
        assertThat(ProgressLines.bars(MANY_TABLES, new Screen(100, 50), Tables.START.plusSeconds(5)))
                .startsWith("Copying: 50%, 0 of 2,000 tables, 1,000,000 rows, 0:05 left, 200,000/s")
                .endsWith("and 1,992 more tables");
    }

    @Test
    void aMessageGoesAboveTheBars() {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Output output =
                new Output(System.out, new PrintStream(err, true, UTF_8), Optional.of(new Screen(80, 24)), false);
        output.pin(List.of("first", "second"));
        err.reset();

        output.message("Trying again.");

        assertThat(err.toString(UTF_8)).containsSubsequence("\u001b[2A\u001b[J", "Trying again.\n", "first\nsecond\n");
    }

    @Test
    void escapesWhatCouldSteerATerminal() {
        assertThat(Printable.line("é\u001b[0m\u009b\u202e\t")).isEqualTo("é\\u001b[0m\\u009b\\u202e\\t");
        assertThat(Printable.lines("a\r\nb")).isEqualTo("a\\r\nb");
    }

    @Test
    void cutsByTerminalColumnsAndNeverInsideACharacter() {
        assertThat(Printable.cut("abcde", 5)).isEqualTo("abcde");
        assertThat(Printable.cut("abcdef", 5)).isEqualTo("abcd…");
        assertThat(Printable.cut("😀😀😀", 5)).isEqualTo("😀😀…");
    }
}
