package io.maskwright.core.secrets;

import io.maskwright.core.problem.UsageException;
import io.maskwright.core.workspace.Document;
import io.maskwright.core.workspace.Workspace;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;

/** The workspace's encrypted passwords. Only Maskwright's own logins read them back. */
public final class SecretStore {
    private final Document<Stored> document;
    private final WrappingKey wrapping;

    public record Entry(String name, Instant changed) {}

    private record Stored(Map<String, Sealed> secrets) {}

    private record Sealed(String changed, String ciphertext) {}

    /** Holds the name too, so that no edit of the file can pass one secret off as another. */
    private record Clear(String name, String value) {}

    SecretStore(Workspace workspace, WrappingKey wrapping) {
        this.document = new Document<>(workspace, "secrets.json", Stored.class);
        this.wrapping = wrapping;
    }

    public List<Entry> list() {
        return all().entrySet().stream()
                .map(secret -> new Entry(
                        secret.getKey(), Instant.parse(secret.getValue().changed())))
                .toList();
    }

    public boolean has(String name) {
        return all().containsKey(name);
    }

    public Entry set(String name, String value) {
        SecretNames.checked(name);
        if (value.isEmpty()) {
            throw new UsageException("The secret is empty. Give its value.");
        }
        Instant now = Instant.now();
        Sealed secret = new Sealed(now.toString(), wrapping.seal(new Clear(name, value)));
        change(secrets -> secrets.put(name, secret));
        return new Entry(name, now);
    }

    /** Does not ask what uses it. */
    public void remove(String name) {
        change(secrets -> secrets.remove(name));
    }

    Optional<String> value(String name) {
        return Optional.ofNullable(all().get(name)).map(secret -> {
            Clear clear = wrapping.unseal(secret.ciphertext(), Clear.class);
            if (!clear.name().equals(name)) {
                throw document.damaged();
            }
            return clear.value();
        });
    }

    private Map<String, Sealed> all() {
        return document.read().map(Stored::secrets).orElse(Map.of());
    }

    private void change(Consumer<Map<String, Sealed>> edit) {
        document.update(stored -> {
            Map<String, Sealed> secrets =
                    new TreeMap<>(stored.map(Stored::secrets).orElse(Map.of()));
            edit.accept(secrets);
            return new Stored(secrets);
        });
    }
}
