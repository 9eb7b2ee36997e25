package io.maskwright.app.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a command gets a passphrase. Never from an argument, which other users of the computer can see. */
final class PassphraseOption {
    @Option(
            names = "--passphrase-from",
            paramLabel = "FROM",
            description = "env:NAME, file:PATH or secret:NAME. Default: asks, or reads standard input.")
    @Nullable
    String from;

    String existing(Context context) {
        return from == null ? context.input().read("Passphrase") : fetch(context, from);
    }

    String fresh(Context context) {
        return from == null ? context.input().readNew("New passphrase") : fetch(context, from);
    }

    private static String fetch(Context context, String reference) {
        return context.library().safe().passwords().fetch(reference);
    }
}
