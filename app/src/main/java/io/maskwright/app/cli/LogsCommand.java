package io.maskwright.app.cli;

import static java.util.stream.Collectors.joining;

import io.maskwright.app.json.ItemsJson;
import io.maskwright.app.json.Time;
import io.maskwright.app.terminal.Words;
import io.maskwright.core.workspace.LogLine;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "logs", description = "Prints an execution's log.")
final class LogsCommand implements Subcommand {
    record LineJson(Time time, String text) {}

    @Parameters(paramLabel = "ID", description = "The execution.")
    long id;

    @Override
    public int execute(Context context) {
        List<LogLine> log = context.maskwright().executions().log(id);
        return context.answer(
                () -> ItemsJson.of(log, line -> new LineJson(new Time(line.time()), line.text())),
                () -> log.stream().map(LogsCommand::text).collect(joining("\n")));
    }

    private static String text(LogLine line) {
        String prefix = Words.localTime(line.time()) + "  ";
        return prefix + line.text().replace("\n", "\n" + " ".repeat(prefix.length()));
    }
}
