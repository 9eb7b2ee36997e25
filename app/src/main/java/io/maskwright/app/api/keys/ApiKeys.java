package io.maskwright.app.api.keys;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.core.plumbing.Digest;
import io.maskwright.core.problem.FieldProblem;
import io.maskwright.core.problem.UsageException;
import io.maskwright.core.workspace.Document;
import io.maskwright.core.workspace.Workspace;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The workspace's API keys. Every call reads them afresh, so a running server honours a revocation at once. */
public final class ApiKeys {
    private static final int SECRET_BYTES = 32;
    private static final int LONGEST_NAME = 200;
    private static final int MOST_KEYS = 1_000;
    private static final Pattern TOKEN = Pattern.compile("([0-9]{1,18})\\.(.+)");

    private final Document<Stored> document;

    /** A new key, with its token: {@code id.secret}, which cannot be had again. */
    public record Issued(ApiKey key, String token) {
        @Override
        public String toString() {
            return key.name();
        }
    }

    /** The counter keeps the id of a revoked key from coming back. */
    record Stored(long lastId, List<ApiKey> keys) {
        static final Stored NONE = new Stored(0, List.of());
    }

    public ApiKeys(Workspace workspace) {
        document = new Document<>(workspace, "api-keys.json", Stored.class);
    }

    /** Oldest first. */
    public List<ApiKey> list() {
        return document.read().orElse(Stored.NONE).keys();
    }

    public Optional<ApiKey> find(long id) {
        return list().stream().filter(key -> key.id() == id).findFirst();
    }

    /** Without scopes, the key has the scope {@code jobs}. */
    public Issued create(String name, Collection<Scope> scopes) {
        if (name.isBlank() || name.length() > LONGEST_NAME) {
            throw new FieldProblem(
                    FieldProblem.NAME, "Give the key a name, of at most " + LONGEST_NAME + " characters.");
        }
        byte[] random = new byte[SECRET_BYTES];
        new SecureRandom().nextBytes(random);
        String secret = HexFormat.of().formatHex(random);
        List<Scope> granted = scopes.isEmpty() ? List.of(Scope.JOBS) : List.copyOf(EnumSet.copyOf(scopes));
        List<ApiKey> keys = document.update(found -> {
                    Stored stored = found.orElse(Stored.NONE);
                    if (stored.keys().size() >= MOST_KEYS) {
                        throw new UsageException(
                                "The workspace has " + MOST_KEYS + " API keys, which is the limit. Revoke one first.");
                    }
                    ApiKey key = new ApiKey(
                            stored.lastId() + 1, name.strip(), granted, System.currentTimeMillis(), Digest.of(secret));
                    return new Stored(
                            key.id(),
                            Stream.concat(stored.keys().stream(), Stream.of(key))
                                    .toList());
                })
                .keys();
        ApiKey key = keys.get(keys.size() - 1);
        return new Issued(key, key.id() + "." + secret);
    }

    public void revoke(ApiKey key) {
        document.update(found -> {
            Stored stored = found.orElse(Stored.NONE);
            return new Stored(
                    stored.lastId(),
                    stored.keys().stream()
                            .filter(other -> other.id() != key.id())
                            .toList());
        });
    }

    /** The key that a token proves, if any. */
    public Optional<ApiKey> authenticate(String token) {
        Matcher parts = TOKEN.matcher(token);
        if (!parts.matches()) {
            return Optional.empty();
        }
        byte[] offered = Digest.of(parts.group(2)).getBytes(UTF_8);
        return find(Long.parseLong(parts.group(1)))
                .filter(key -> MessageDigest.isEqual(offered, key.secretHash().getBytes(UTF_8)));
    }
}
