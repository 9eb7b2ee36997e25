package io.maskwright.core.secrets;

import io.maskwright.core.problem.NearMatch;
import io.maskwright.core.problem.UsageException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The stored form of the workspace's masking keys. */
record KeyRing(String defaultFingerprint, List<Key> keys) {
    static final KeyRing EMPTY = new KeyRing("", List.of());

    record Key(String name, String fingerprint, String created, boolean backedUp, String ciphertext) {}

    Optional<Key> withFingerprint(String fingerprint) {
        return keys.stream()
                .filter(key -> key.fingerprint().equalsIgnoreCase(fingerprint))
                .findFirst();
    }

    Optional<Key> named(String name) {
        return keys.stream().filter(key -> key.name().equalsIgnoreCase(name)).findFirst();
    }

    Key get(String nameOrFingerprint) {
        return withFingerprint(nameOrFingerprint)
                .or(() -> named(nameOrFingerprint))
                .orElseThrow(() -> new UsageException("The workspace has no masking key of that name or fingerprint."
                        + NearMatch.hint(
                                nameOrFingerprint, keys.stream().map(Key::name).toList())));
    }

    KeyInfo describe(Key key) {
        return new KeyInfo(
                key.name(),
                key.fingerprint(),
                Instant.parse(key.created()),
                key.fingerprint().equals(defaultFingerprint),
                key.backedUp());
    }

    /** Adds a key, or replaces the one with its fingerprint. The first key becomes the default. */
    KeyRing with(Key key) {
        Stream<Key> all = withFingerprint(key.fingerprint()).isPresent()
                ? keys.stream().map(old -> old.fingerprint().equals(key.fingerprint()) ? key : old)
                : Stream.concat(keys.stream(), Stream.of(key));
        return new KeyRing(keys.isEmpty() ? key.fingerprint() : defaultFingerprint, all.toList());
    }

    KeyRing without(Key key) {
        return new KeyRing(
                defaultFingerprint,
                keys.stream().filter(other -> !other.equals(key)).toList());
    }
}
