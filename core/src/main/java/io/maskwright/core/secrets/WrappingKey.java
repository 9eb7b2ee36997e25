package io.maskwright.core.secrets;

import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.problem.FieldProblem;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.store.Sealer;
import io.maskwright.core.workspace.Document;
import io.maskwright.core.workspace.Workspace;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The key that encrypts the workspace's passwords and masking keys. It lies beside them, in clear or under a passphrase. */
public final class WrappingKey {
    public static final String VARIABLE = "MASKWRIGHT_WORKSPACE_PASSPHRASE";

    private static final String CHECK = "Workspace";

    private final Document<Stored> document;
    private final Supplier<Optional<String>> givenPassphrase;
    private @Nullable MaskingKey opened;

    public enum Protection {
        /** Only the file's permissions guard it. */
        FILE,
        PASSPHRASE,
        /** Under a passphrase that has not been given. */
        LOCKED
    }

    private record Stored(@Nullable String key, @Nullable PassphraseBox underPassphrase) {
        static Stored of(MaskingKey key, Optional<String> passphrase) {
            passphrase.ifPresent(Passphrases::requireStrong);
            return passphrase
                    .map(words -> new Stored(null, PassphraseBox.seal(key.hex(), words)))
                    .orElseGet(() -> new Stored(key.hex(), null));
        }
    }

    WrappingKey(Workspace workspace, Supplier<Optional<String>> givenPassphrase) {
        this.document = new Document<>(workspace, "wrapping-key.json", Stored.class);
        this.givenPassphrase = givenPassphrase;
    }

    public Path file() {
        return document.file();
    }

    public synchronized Protection protection() {
        if (document.read().map(Stored::underPassphrase).isEmpty()) {
            return Protection.FILE;
        }
        try {
            key(false);
            return Protection.PASSPHRASE;
        } catch (Refusal locked) {
            return Protection.LOCKED;
        }
    }

    /** Opens it for as long as this process lives. */
    public synchronized void unlock(String passphrase) {
        opened = document.read()
                .flatMap(stored -> open(stored, Optional.of(passphrase)))
                .orElseThrow(() -> new FieldProblem(Passphrases.FIELD, "This is not the workspace's passphrase."));
    }

    /** Puts it under a passphrase or, given none, back in clear. */
    public synchronized void protect(Optional<String> passphrase) {
        document.write(Stored.of(key(true), passphrase));
    }

    String seal(Object value) {
        return new Sealer(key(true)).seal(value);
    }

    <T> T unseal(String ciphertext, Class<T> type) {
        return new Sealer(key(false)).unseal(ciphertext, type).orElseThrow(this::lost);
    }

    private synchronized MaskingKey key(boolean create) {
        if (opened == null) {
            Optional<Stored> found = document.read();
            if (found.isEmpty() && !create) {
                throw lost();
            }
            Stored stored = found.orElseGet(this::create);
            Optional<String> passphrase = stored.key() == null ? givenPassphrase.get() : Optional.empty();
            opened = open(stored, passphrase)
                    .orElseThrow(() -> new Refusal(
                            CHECK,
                            passphrase.isPresent()
                                    ? VARIABLE + " is not the workspace's passphrase. Correct it."
                                    : "The workspace is locked. Set " + VARIABLE
                                            + " to its passphrase or, in the window, unlock it under Settings."));
        }
        return opened;
    }

    private Stored create() {
        Stored fresh = Stored.of(MaskingKey.random(), givenPassphrase.get());
        return document.update(raced -> raced.orElse(fresh));
    }

    private Optional<MaskingKey> open(Stored stored, Optional<String> passphrase) {
        PassphraseBox box = stored.underPassphrase();
        if (box != null) {
            return passphrase.flatMap(words -> box.open(words, String.class)).map(MaskingKey::parse);
        }
        try {
            return Optional.of(MaskingKey.parse(String.valueOf(stored.key())));
        } catch (MaskwrightException malformed) {
            throw document.damaged();
        }
    }

    private Refusal lost() {
        return new Refusal(
                CHECK,
                "The workspace's passwords and keys cannot be decrypted: " + file()
                        + " is missing or belongs to another workspace. Restore it, or import your keys and enter"
                        + " the passwords again.");
    }
}
