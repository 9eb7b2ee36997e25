package io.maskwright.ui.progress;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.workspace.Progress;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class PaceTest {
    @Test
    void leavesAnEarlierAttemptsRowsOutOfTheRate() {
        Pace pace = Pace.of(Tables.table("t", Progress.Stage.COPYING, 600, 400), Tables.START.plusSeconds(10));

        assertThat(pace.percent()).isEqualTo(60);
        assertThat(pace.rowsPerSecond()).isEqualTo(20);
        assertThat(pace.timeLeft()).contains(Duration.ofSeconds(20));
    }

    @Test
    void guessesNoTimeBeforeTheFirstRow() {
        assertThat(Pace.of(Tables.table("t", Progress.Stage.COPYING, 0, 0), Tables.START)
                        .timeLeft())
                .isEmpty();
        assertThat(Pace.of(List.of(), Tables.START).percent()).isZero();
    }

    @Test
    void countsAFinishedTableWithNoRowsAsComplete() {
        assertThat(Pace.of(Tables.table("t", Progress.Stage.DONE, 0, 0), Tables.START)
                        .percent())
                .isEqualTo(100);
    }

    @Test
    void showsHoursOnlyWhereThereAreSome() {
        assertThat(Pace.clock(Duration.ofSeconds(247))).isEqualTo("4:07");
        assertThat(Pace.clock(Duration.ofSeconds(3847))).isEqualTo("1:04:07");
    }
}
