package io.maskwright.app.cli;

import io.maskwright.app.json.ExecutionJson;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "clean",
        description = {
            "Removes an execution's working data.",
            "An unfinished execution is given up: the tables that it wrote are emptied and get their constraints back."
        })
final class CleanCommand implements Subcommand {
    @Parameters(paramLabel = "ID", description = "The execution.")
    long id;

    @Override
    public int execute(Context context) {
        context.maskwright().clean(id, context.output()::message);
        return context.answer(
                () -> ExecutionJson.of(context.maskwright().executions().get(id)),
                () -> "Execution " + id + " is cleaned.");
    }
}
