package io.maskwright.app.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.core.job.Passwords;
import io.maskwright.core.problem.UsageException;
import java.io.ByteArrayInputStream;
import java.io.Console;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.function.Supplier;

/** Reads a password or a passphrase: from a terminal without echo, or else as all of standard input. */
public final class SecretInput {

    private final Supplier<Optional<Console>> terminal;
    private final InputStream piped;

    private SecretInput(Supplier<Optional<Console>> terminal, InputStream piped) {
        this.terminal = terminal;
        this.piped = piped;
    }

    public static SecretInput ofProcess() {
        return new SecretInput(() -> Optional.ofNullable(System.console()), System.in);
    }

    public static SecretInput piped(String text) {
        return new SecretInput(Optional::empty, new ByteArrayInputStream(text.getBytes(UTF_8)));
    }

    public boolean isTerminal() {
        return terminal.get().isPresent();
    }

    public String read(String prompt) {
        return terminal.get().map(console -> ask(console, prompt)).orElseGet(this::readPiped);
    }

    /** A terminal asks twice, since a slip that nobody can see would lock her out. */
    public String readNew(String prompt) {
        String secret = read(prompt);
        if (terminal.get()
                .filter(console -> !ask(console, "Again").equals(secret))
                .isPresent()) {
            throw new UsageException("The two entries differ. Nothing was changed.");
        }
        return secret;
    }

    private static String ask(Console console, String prompt) {
        char[] typed = console.readPassword("%s: ", prompt);
        return typed == null ? "" : new String(typed);
    }

    private String readPiped() {
        try {
            byte[] bytes = piped.readNBytes(Passwords.MOST_BYTES + 1);
            if (bytes.length > Passwords.MOST_BYTES) {
                throw new UsageException("Standard input holds far more than a secret. Check what is piped in.");
            }
            return Passwords.fromText(
                    UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
        } catch (IOException e) {
            throw new UsageException("Standard input cannot be read as UTF-8 text.");
        }
    }
}
