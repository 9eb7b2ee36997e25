package io.maskwright.core.library;

import io.maskwright.core.job.Passwords;
import io.maskwright.core.secrets.SecretStore;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The secrets that hold passwords which were typed into the forms of one kind of thing.
 *
 * @param prefix of those secrets' names
 */
record TypedPasswords(SecretStore secrets, String prefix) {
    /**
     * Stores a thing's password, in the secret that it had unless another shares that. Returns the reference to it.
     *
     * @param before the thing's earlier reference
     * @param all those of every saved thing of its kind
     */
    String store(String name, String password, Optional<String> before, Stream<String> all) {
        String secret = before.filter(own -> all.filter(own::equals).count() == 1)
                .flatMap(this::secretOf)
                .orElseGet(() -> Names.free(prefix + Names.plain(name, "password"), secrets::has));
        secrets.set(secret, password);
        return Passwords.SECRET + secret;
    }

    /** A secret that the user named herself always stays. */
    void dropIfUnused(Optional<String> reference, Function<String, List<Usage>> usages) {
        reference
                .flatMap(this::secretOf)
                .filter(secret -> usages.apply(secret).isEmpty())
                .ifPresent(secrets::remove);
    }

    private Optional<String> secretOf(String reference) {
        return Optional.of(reference)
                .filter(from -> from.startsWith(Passwords.SECRET + prefix))
                .map(from -> from.substring(Passwords.SECRET.length()));
    }
}
