package io.maskwright.app.cli;

import io.maskwright.app.json.ExecutionJson;
import io.maskwright.app.json.ItemsJson;
import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Executions;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "executions", description = "Lists the executions, or shows one.")
final class ExecutionsCommand implements Subcommand {
    @Parameters(paramLabel = "ID", arity = "0..1", description = "The execution to show.")
    @Nullable
    Long id;

    @Override
    public int execute(Context context) {
        Executions executions = context.maskwright().executions();
        if (id == null) {
            List<Execution> all = executions.list();
            context.output().result(() -> ItemsJson.of(all, ExecutionJson::brief), () -> ExecutionText.list(all));
        } else {
            Execution execution = executions.get(id);
            context.output().result(() -> ExecutionJson.of(execution), () -> ExecutionText.details(execution));
        }
        return ExitStatus.DONE;
    }
}
