package io.maskwright.ui.progress;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Progress;
import io.maskwright.core.workspace.Status;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExplanationTest {
    @Test
    void namesATableThatFailedBeforeTheRunWasCancelled() {
        Progress.TableRows failed = new Progress.TableRows(
                "t", "t", Progress.Stage.FAILED, 9, 0, 0, 0, 0, null, null, "t.born is no date.");
        Progress progress = new Progress("Stopped", List.of(), List.of(failed), List.of());
        Execution cancelled = new Execution(
                1,
                1,
                "job",
                "target",
                Status.CANCELLED,
                Tables.START,
                Tables.START,
                "Cancelled.\nIncomplete: t.",
                true,
                List.of(),
                progress);

        assertThat(Explanation.of(cancelled)).isEqualTo("t.born is no date.\nIncomplete: t.");
    }
}
