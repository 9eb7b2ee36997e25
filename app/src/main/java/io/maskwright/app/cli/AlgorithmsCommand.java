package io.maskwright.app.cli;

import static java.util.stream.Collectors.joining;

import io.maskwright.app.json.AlgorithmJson;
import io.maskwright.app.json.ItemsJson;
import io.maskwright.app.json.ParameterJson;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.Plugins;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;

@Command(name = "algorithms", description = "Lists the masking algorithms and their parameters.")
final class AlgorithmsCommand implements Subcommand {
    @Override
    public int execute(Context context) {
        ItemsJson<AlgorithmJson> algorithms = ItemsJson.of(Algorithms.all(), AlgorithmJson::of);
        Plugins.problems().forEach(context.output()::message);
        return context.answer(
                () -> algorithms,
                () -> algorithms.items().stream().map(AlgorithmsCommand::text).collect(joining("\n\n")));
    }

    private static String text(AlgorithmJson algorithm) {
        List<String> lines = new ArrayList<>(List.of(
                algorithm.name(),
                algorithm.description(),
                "Keeps: " + algorithm.keeps(),
                "Column types: " + String.join(", ", algorithm.accepts())));
        for (ParameterJson parameter : algorithm.parameters()) {
            lines.add("Parameter " + parameter.name() + " (" + parameter.expects()
                    + (parameter.defaultValue() == null
                            ? ""
                            : "; default " + parameter.defaultValue().asText()) + "): " + parameter.description());
        }
        if (!algorithm.roles().isEmpty()) {
            lines.add("Roles, as algorithm_field_name: " + String.join(", ", algorithm.roles()));
        }
        if (algorithm.takesDateFormat()) {
            lines.add("Takes a date_format.");
        }
        if (!algorithm.synonyms().isEmpty()) {
            lines.add("Also known as: " + String.join(", ", algorithm.synonyms()));
        }
        return String.join("\n  ", lines);
    }
}
