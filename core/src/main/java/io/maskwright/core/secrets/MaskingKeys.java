package io.maskwright.core.secrets;

import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.problem.FieldProblem;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.workspace.AuditLog;
import io.maskwright.core.workspace.Document;
import io.maskwright.core.workspace.Workspace;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The workspace's masking keys, of which one is the default. A key is named by its name or its fingerprint. */
public final class MaskingKeys {
    public static final String VARIABLE = "MASKWRIGHT_KEY";

    private static final String FIRST_NAME = "default";

    private final Document<KeyRing> document;
    private final WrappingKey wrapping;
    private final AuditLog audit;
    private final Supplier<Optional<String>> givenKey;

    MaskingKeys(Workspace workspace, WrappingKey wrapping, Supplier<Optional<String>> givenKey) {
        this.document = new Document<>(workspace, "keys.json", KeyRing.class);
        this.wrapping = wrapping;
        this.audit = workspace.audit();
        this.givenKey = givenKey;
    }

    /** Oldest first. Empty until a key is first needed. */
    public List<KeyInfo> list() {
        KeyRing ring = ring();
        return ring.keys().stream().map(ring::describe).toList();
    }

    public KeyInfo get(String key) {
        KeyRing ring = ring();
        return ring.describe(ring.get(key));
    }

    /** The key that {@code MASKWRIGHT_KEY} gives, which wins over the workspace's own. */
    public Optional<MaskingKey> fromEnvironment() {
        return givenKey.get().map(hex -> {
            try {
                return MaskingKey.parse(hex);
            } catch (MaskwrightException malformed) {
                throw new MaskwrightException(malformed.getMessage() + " Correct " + VARIABLE + ".");
            }
        });
    }

    /**
     * The key to mask with: the environment's, else the one with this fingerprint, else the default. The pre-checks
     * refuse a job that asked for another.
     */
    public MaskingKey keyFor(@Nullable String fingerprint) {
        return fromEnvironment()
                .orElseGet(() -> open(Optional.ofNullable(fingerprint)
                        .flatMap(wanted -> ring().withFingerprint(wanted))
                        .orElseGet(this::defaultEntry)));
    }

    /** Makes one if there is none. */
    public KeyInfo defaultKey() {
        return get(defaultEntry().fingerprint());
    }

    public KeyInfo create(String name) {
        String chosen = name.strip();
        if (chosen.isEmpty()) {
            throw new FieldProblem(FieldProblem.NAME, "Give the key a name.");
        }
        KeyRing.Key key = fresh(chosen);
        change(ring -> {
            if (ring.named(chosen).isPresent()) {
                throw new FieldProblem(FieldProblem.NAME, "There is a key named " + chosen + ". Choose another name.");
            }
            return ring.with(key);
        });
        return get(key.fingerprint());
    }

    /** Jobs that name a fingerprint keep their key. */
    public KeyInfo makeDefault(String key) {
        change(ring -> new KeyRing(ring.get(key).fingerprint(), ring.keys()));
        return get(key);
    }

    /** Does not ask which jobs use it. */
    public void remove(String key) {
        change(ring -> {
            if (ring.describe(ring.get(key)).isDefault()) {
                throw new Refusal("Masking key", "This is the default key. Make another key the default first.");
            }
            return ring.without(ring.get(key));
        });
    }

    /** Writes a key to a new file, under a passphrase. */
    public KeyInfo export(String key, Path file, String passphrase) {
        KeyRing.Key entry = ring().get(key);
        KeyBackup.write(
                file,
                new KeyBackup.Content(entry.name(), entry.created(), open(entry).hex()),
                passphrase);
        audit.record(
                AuditLog.Action.KEY_EXPORT,
                entry.fingerprint(),
                "The key " + entry.name() + ", to " + file.toAbsolutePath());
        change(ring -> ring.with(
                new KeyRing.Key(entry.name(), entry.fingerprint(), entry.created(), true, entry.ciphertext())));
        return get(entry.fingerprint());
    }

    /** Adds an exported key. It becomes the default only where there is no other. Repeating it is harmless. */
    public KeyInfo importFrom(Path file, String passphrase) {
        KeyBackup.Content content = KeyBackup.read(file, passphrase);
        String fingerprint = MaskingKey.parse(content.key()).fingerprint();
        String ciphertext = wrapping.seal(content.key());
        change(ring -> {
            String name = ring.withFingerprint(fingerprint)
                    .map(KeyRing.Key::name)
                    .orElse(content.name() + (ring.named(content.name()).isPresent() ? "-" + fingerprint : ""));
            return ring.with(new KeyRing.Key(name, fingerprint, content.created(), true, ciphertext));
        });
        return get(fingerprint);
    }

    private KeyRing.Key defaultEntry() {
        KeyRing ring = ring();
        if (ring.keys().isEmpty()) {
            KeyRing.Key first = fresh(FIRST_NAME);
            ring = change(raced -> raced.keys().isEmpty() ? raced.with(first) : raced);
        }
        return ring.withFingerprint(ring.defaultFingerprint()).orElseThrow(document::damaged);
    }

    private KeyRing.Key fresh(String name) {
        MaskingKey key = MaskingKey.random();
        return new KeyRing.Key(name, key.fingerprint(), Instant.now().toString(), false, wrapping.seal(key.hex()));
    }

    private MaskingKey open(KeyRing.Key entry) {
        MaskingKey key = MaskingKey.parse(wrapping.unseal(entry.ciphertext(), String.class));
        if (!key.fingerprint().equals(entry.fingerprint())) {
            throw document.damaged();
        }
        return key;
    }

    private KeyRing ring() {
        return document.read().orElse(KeyRing.EMPTY);
    }

    private KeyRing change(UnaryOperator<KeyRing> edit) {
        return document.update(stored -> edit.apply(stored.orElse(KeyRing.EMPTY)));
    }
}
