package io.maskwright.ui.execution;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.workspace.Executions;
import io.maskwright.ui.kit.Latest;
import io.maskwright.ui.kit.Shown;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Wording;
import java.time.Duration;
import javafx.scene.control.TextArea;
import javafx.scene.layout.StackPane;

/** The execution's log, read again and again while it is in front. */
final class LogPane extends StackPane {
    private static final Duration BETWEEN_READS = Duration.ofSeconds(1);

    private final Latest reading = new Latest();
    private final TextArea text = new TextArea();

    LogPane(Executions executions, ExecutionViewModel model) {
        text.setId("log");
        text.setEditable(false);
        text.setWrapText(true);
        text.setPrefRowCount(3);
        text.setAccessibleText(Texts.get("execution.log"));
        getChildren().add(text);
        Shown.repeat(this, BETWEEN_READS, () -> model.id().ifPresent(id -> read(executions, id)));
    }

    private void read(Executions executions, long id) {
        if (!reading.waiting().get()) {
            reading.ask(
                    () -> executions.log(id).stream()
                            .map(line -> Texts.time(line.time()) + "  " + Wording.of(line.text()))
                            .collect(joining("\n")),
                    this::show,
                    failure -> show(Wording.of(failure)));
        }
    }

    /** Setting the same text again would drop her selection. */
    private void show(String log) {
        if (!log.equals(text.getText())) {
            text.setText(log);
        }
    }
}
