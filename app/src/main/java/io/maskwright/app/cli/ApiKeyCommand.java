package io.maskwright.app.cli;

import static java.util.stream.Collectors.joining;

import io.maskwright.app.api.keys.ApiKey;
import io.maskwright.app.api.keys.ApiKeyJson;
import io.maskwright.app.api.keys.ApiKeys;
import io.maskwright.app.api.keys.Scope;
import io.maskwright.app.json.ItemsJson;
import io.maskwright.app.terminal.TextTable;
import io.maskwright.core.problem.UsageException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "api-key",
        description = "Makes, lists and revokes the keys of the REST API.",
        subcommands = {ApiKeyCommand.Create.class, ApiKeyCommand.ListKeys.class, ApiKeyCommand.Revoke.class})
@SuppressWarnings("NullAway.Init") // The parser sets what is required.
final class ApiKeyCommand implements Subcommand {
    @Override
    public int execute(Context context) {
        throw new UsageException("Write create, list or revoke after \"api-key\".\nSee: maskwright api-key --help");
    }

    private static ApiKeys keys(Context context) {
        return new ApiKeys(context.maskwright().workspace());
    }

    @Command(name = "create", description = "Prints a new key, as ID.SECRET. It cannot be shown again.")
    static final class Create implements Subcommand {
        @Parameters(paramLabel = "NAME", description = "Who or what it is for.")
        String name;

        @Option(
                names = "--scope",
                paramLabel = "SCOPE",
                split = ",",
                description = "jobs (the default), batch or engine. Repeat it for several.")
        List<String> scopes = new ArrayList<>();

        @Override
        public int execute(Context context) {
            ApiKeys.Issued issued =
                    keys(context).create(name, scopes.stream().map(Scope::named).toList());
            return context.answer(() -> ApiKeyJson.of(issued), issued::token);
        }
    }

    @Command(name = "list", description = "Lists the keys, without their secrets.")
    static final class ListKeys implements Subcommand {
        @Override
        public int execute(Context context) {
            List<ApiKey> keys = keys(context).list();
            TextTable table = new TextTable("ID", "NAME", "SCOPES", "CREATED");
            for (ApiKey key : keys) {
                table.add(
                        String.valueOf(key.id()),
                        key.name(),
                        key.scopes().stream().map(Scope::spelling).collect(joining(", ")),
                        LocalDate.ofInstant(Instant.ofEpochMilli(key.created()), ZoneOffset.UTC)
                                .toString());
            }
            return context.answer(
                    () -> ItemsJson.of(keys, ApiKeyJson::of),
                    () -> keys.isEmpty()
                            ? "There are no API keys. Make one with: maskwright api-key create NAME"
                            : table.toString());
        }
    }

    @Command(name = "revoke", description = "Ends a key at once, also for a server that is running.")
    static final class Revoke implements Subcommand {
        @Parameters(paramLabel = "KEY", description = "Its id, or its name.")
        String given;

        @Override
        public int execute(Context context) {
            List<ApiKey> all = keys(context).list();
            List<ApiKey> meant = all.stream()
                    .filter(key -> String.valueOf(key.id()).equals(given))
                    .findFirst()
                    .map(List::of)
                    .orElseGet(() ->
                            all.stream().filter(key -> key.name().equals(given)).toList());
            if (meant.size() != 1) {
                throw new UsageException(
                        (meant.isEmpty() ? "No API key has that id or name." : "Several API keys have that name.")
                                + " Give an id from: maskwright api-key list");
            }
            ApiKey key = meant.get(0);
            keys(context).revoke(key);
            return context.answer(() -> ApiKeyJson.of(key), () -> "Revoked key " + key.id() + ", " + key.name() + ".");
        }
    }
}
