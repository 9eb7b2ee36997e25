package io.maskwright.app.cli;

import io.maskwright.app.json.ItemsJson;
import io.maskwright.core.job.Passwords;
import io.maskwright.core.problem.UsageException;
import io.maskwright.core.secrets.SecretNames;
import io.maskwright.core.secrets.SecretStore;
import io.maskwright.core.secrets.Vault;
import io.maskwright.core.secrets.VaultCommand;
import io.maskwright.core.secrets.WrappingKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "secret",
        description = "Keeps the passwords that jobs name as secret:NAME.",
        subcommands = {
            SecretCommand.SetSecret.class,
            SecretCommand.ListSecrets.class,
            SecretCommand.Delete.class,
            SecretCommand.SetVault.class,
            SecretCommand.Protect.class
        })
@SuppressWarnings("NullAway.Init") // The parser sets what is required.
final class SecretCommand implements Subcommand {
    record SecretJson(String name, String reference) {
        static SecretJson of(String name) {
            return new SecretJson(name, Passwords.SECRET + name);
        }
    }

    record VaultJson(@Nullable VaultCommand vault) {}

    record ProtectionJson(WrappingKey.Protection protection) {}

    @Override
    public int execute(Context context) {
        throw new UsageException(
                "Write set, list, delete, vault or protect after \"secret\".\nSee: maskwright secret --help");
    }

    @Command(name = "set", description = "Stores a secret, encrypted. Asks for it, or reads standard input.")
    static final class SetSecret implements Subcommand {
        @Parameters(paramLabel = "NAME", description = "What jobs call it.")
        String name;

        /** Taken, since the parser's own complaint would repeat what is probably the secret. */
        @Parameters(hidden = true, index = "1..*")
        List<String> surplus = new ArrayList<>();

        @Override
        public int execute(Context context) {
            if (!surplus.isEmpty()) {
                throw new UsageException("A secret is not taken as an argument, which others could see. Give only its"
                        + " name, and then type it or pipe it in.");
            }
            SecretJson secret = SecretJson.of(SecretNames.checked(name));
            context.library().safe().secrets().set(name, context.input().readNew("Secret"));
            return context.answer(
                    () -> secret, () -> "Stored. In a job, write: \"password_from\": \"" + secret.reference() + "\"");
        }
    }

    @Command(name = "list", description = "Lists the secrets' names.")
    static final class ListSecrets implements Subcommand {
        @Override
        public int execute(Context context) {
            List<String> names = context.library().safe().secrets().list().stream()
                    .map(SecretStore.Entry::name)
                    .toList();
            return context.answer(
                    () -> ItemsJson.of(names, SecretJson::of),
                    () -> names.isEmpty()
                            ? "There are no secrets. Add one with: maskwright secret set NAME"
                            : String.join("\n", names));
        }
    }

    @Command(name = "delete", description = "Deletes a secret that no connector or saved job uses.")
    static final class Delete implements Subcommand {
        @Parameters(paramLabel = "NAME", description = "The secret.")
        String name;

        @Override
        public int execute(Context context) {
            context.library().deleteSecret(name);
            return context.answer(() -> SecretJson.of(name), () -> "Deleted " + name + ".");
        }
    }

    @Command(name = "vault", description = "Shows or sets the command that fetches the secrets which are not stored.")
    static final class SetVault implements Subcommand {
        @Parameters(
                paramLabel = "ARGUMENT",
                description = "After --: the program and its arguments, with {name} in one.")
        List<String> arguments = new ArrayList<>();

        @Option(names = "--time-limit", paramLabel = "SECONDS", description = "How long it may take. Default: 30.")
        int seconds = VaultCommand.DEFAULT_SECONDS;

        @Option(names = "--off", description = "Removes the command.")
        boolean off;

        @Override
        public int execute(Context context) {
            Vault vault = context.library().safe().vault();
            if (off && !arguments.isEmpty()) {
                throw new UsageException("Give a command or --off, not both.");
            } else if (off) {
                vault.clear();
            } else if (!arguments.isEmpty()) {
                vault.set(new VaultCommand(arguments, seconds));
            }
            Optional<VaultCommand> command = vault.command();
            return context.answer(
                    () -> new VaultJson(command.orElse(null)),
                    () -> command.map(VaultCommand::line).orElse("There is no vault command."));
        }
    }

    @Command(name = "protect", description = "Puts the workspace's secrets and keys under a passphrase.")
    static final class Protect implements Subcommand {
        @Option(names = "--off", description = "Removes the passphrase.")
        boolean off;

        @Mixin
        PassphraseOption passphrase = new PassphraseOption();

        @Override
        public int execute(Context context) {
            WrappingKey key = context.library().safe().wrappingKey();
            key.protect(off ? Optional.empty() : Optional.of(passphrase.fresh(context)));
            return context.answer(
                    () -> new ProtectionJson(key.protection()),
                    () -> off
                            ? "The workspace needs no passphrase now."
                            : "The workspace is protected. From now on, give its passphrase in " + WrappingKey.VARIABLE
                                    + ".");
        }
    }
}
