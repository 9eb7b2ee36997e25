package io.maskwright.app.cli;

import io.maskwright.app.json.ItemsJson;
import io.maskwright.app.json.KeyJson;
import io.maskwright.app.terminal.TextTable;
import io.maskwright.core.problem.UsageException;
import io.maskwright.core.secrets.KeyInfo;
import io.maskwright.core.secrets.MaskingKeys;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "key",
        description = "Lists, makes, exports and imports masking keys.",
        subcommands = {
            KeyCommand.ListKeys.class,
            KeyCommand.Create.class,
            KeyCommand.Use.class,
            KeyCommand.Export.class,
            KeyCommand.Import.class
        })
@SuppressWarnings("NullAway.Init") // The parser sets what is required.
final class KeyCommand implements Subcommand {
    @Override
    public int execute(Context context) {
        throw new UsageException(
                "Write list, create, use, export or import after \"key\".\nSee: maskwright key --help");
    }

    private static int answer(Context context, KeyInfo key, String outcome) {
        return context.answer(
                () -> KeyJson.of(key), () -> "The key " + key.name() + " (" + key.fingerprint() + ") " + outcome);
    }

    @Command(name = "list", description = "Lists the workspace's keys by name and fingerprint.")
    static final class ListKeys implements Subcommand {
        @Override
        public int execute(Context context) {
            List<KeyInfo> keys = context.library().keys().list();
            context.library()
                    .keys()
                    .fromEnvironment()
                    .ifPresent(key -> context.output()
                            .message(MaskingKeys.VARIABLE + " gives the key " + key.fingerprint()
                                    + ", which is used in place of the workspace's."));
            return context.answer(() -> ItemsJson.of(keys, KeyJson::of), () -> text(keys));
        }

        private static String text(List<KeyInfo> keys) {
            TextTable table = new TextTable("NAME", "FINGERPRINT", "DEFAULT", "BACKED UP");
            keys.forEach(key -> table.add(
                    key.name(), key.fingerprint(), key.isDefault() ? "yes" : "", key.backedUp() ? "yes" : "no"));
            return keys.isEmpty()
                    ? "The workspace has no key yet. The first job makes one; to share a team's, run: maskwright key import FILE"
                    : table.toString();
        }
    }

    @Command(name = "create", description = "Makes a new random key.")
    static final class Create implements Subcommand {
        @Parameters(paramLabel = "NAME", description = "What to call it.")
        String name;

        @Override
        public int execute(Context context) {
            return answer(
                    context, context.library().keys().create(name), "is made. Back it up with: maskwright key export");
        }
    }

    @Command(name = "use", description = "Makes a key the default, for new jobs and those that name no key.")
    static final class Use implements Subcommand {
        @Parameters(paramLabel = "KEY", description = "Its name or fingerprint.")
        String key;

        @Override
        public int execute(Context context) {
            return answer(context, context.library().keys().makeDefault(key), "is the default.");
        }
    }

    @Command(name = "export", description = "Writes a key to a new file, under a passphrase.")
    static final class Export implements Subcommand {
        @Parameters(paramLabel = "FILE", description = "The file to write.")
        Path file;

        @Option(names = "--key", paramLabel = "KEY", description = "Its name or fingerprint. Default: the default key.")
        @Nullable
        String key;

        @Mixin
        PassphraseOption passphrase = new PassphraseOption();

        @Override
        public int execute(Context context) {
            MaskingKeys keys = context.library().keys();
            if (key == null && keys.fromEnvironment().isPresent()) {
                throw new UsageException(
                        MaskingKeys.VARIABLE + " is set, so jobs do not use the workspace's default key."
                                + " Name the workspace's key to export with --key.");
            }
            KeyInfo chosen = key == null ? keys.defaultKey() : keys.get(key);
            return answer(
                    context,
                    keys.export(chosen.fingerprint(), file, passphrase.fresh(context)),
                    "is in " + file + ". Pass on the file and its passphrase by different ways.");
        }
    }

    @Command(name = "import", description = "Adds an exported key to the workspace.")
    static final class Import implements Subcommand {
        @Parameters(paramLabel = "FILE", description = "The exported key.")
        Path file;

        @Mixin
        PassphraseOption passphrase = new PassphraseOption();

        @Override
        public int execute(Context context) {
            KeyInfo key = context.library().keys().importFrom(file, passphrase.existing(context));
            return answer(
                    context,
                    key,
                    key.isDefault()
                            ? "is imported, and is the default."
                            : "is imported, and jobs that name it will use it. To make it the default, run: maskwright key use "
                                    + key.fingerprint());
        }
    }
}
