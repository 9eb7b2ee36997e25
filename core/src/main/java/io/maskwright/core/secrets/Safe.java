package io.maskwright.core.secrets;

import io.maskwright.core.job.Passwords;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.workspace.Document;
import io.maskwright.core.workspace.Workspace;
import java.util.Map;
import java.util.Optional;

/** All that is secret in a workspace. Making it touches no file. */
public final class Safe {
    private final Workspace workspace;
    private final Vault vault;
    private final WrappingKey wrappingKey;
    private final SecretStore secrets;
    private final Passwords passwords;
    private final MaskingKeys keys;

    public Safe(Workspace workspace, Map<String, String> environment) {
        this.workspace = workspace;
        vault = new Vault(workspace);
        // The store cannot hold the passphrase that opens it.
        Passwords outsideTheStore = new Passwords(environment, vault::value);
        wrappingKey = new WrappingKey(workspace, () -> variable(WrappingKey.VARIABLE, environment, outsideTheStore));
        secrets = new SecretStore(workspace, wrappingKey);
        passwords = new Passwords(
                environment, name -> secrets.value(SecretNames.checked(name)).or(() -> vault.value(name)));
        keys = new MaskingKeys(workspace, wrappingKey, () -> variable(MaskingKeys.VARIABLE, environment, passwords));
    }

    public Vault vault() {
        return vault;
    }

    public WrappingKey wrappingKey() {
        return wrappingKey;
    }

    public SecretStore secrets() {
        return secrets;
    }

    public Passwords passwords() {
        return passwords;
    }

    public MaskingKeys keys() {
        return keys;
    }

    public <T> SealedDocument<T> document(String name, Class<T> type) {
        return new SealedDocument<>(new Document<>(workspace, name, String.class), wrappingKey, type);
    }

    /** A variable holds a secret, or says where it is. */
    private static Optional<String> variable(String name, Map<String, String> environment, Passwords passwords) {
        try {
            return Optional.ofNullable(environment.get(name))
                    .map(value -> Passwords.isReference(value) ? passwords.fetch(value) : value);
        } catch (MaskwrightException failure) {
            throw new Refusal("Secrets", name + " cannot be followed. " + failure.getMessage());
        }
    }
}
