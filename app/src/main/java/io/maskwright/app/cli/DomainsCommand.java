package io.maskwright.app.cli;

import io.maskwright.app.json.DomainJson;
import io.maskwright.app.json.ItemsJson;
import io.maskwright.app.terminal.Printable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;

@Command(name = "domains", description = "Lists the kinds of personal data that discovery looks for.")
final class DomainsCommand implements Subcommand {

    @Override
    public int execute(Context context) {
        ItemsJson<DomainJson> domains =
                ItemsJson.of(context.maskwright().discovery().domains().all(), DomainJson::of);
        return context.answer(
                () -> domains,
                () -> domains.items().stream()
                        .map(domain -> Printable.line(
                                domain.name() + " (" + domain.algorithm() + "): " + domain.description()))
                        .collect(Collectors.joining("\n")));
    }
}
