package io.maskwright.core.secrets;

import io.maskwright.core.workspace.Document;
import java.util.Optional;

/** A record that the workspace keeps encrypted, since it may hold a password. */
public final class SealedDocument<T> {
    private final Document<String> document;
    private final WrappingKey wrapping;
    private final Class<T> type;

    SealedDocument(Document<String> document, WrappingKey wrapping, Class<T> type) {
        this.document = document;
        this.wrapping = wrapping;
        this.type = type;
    }

    public Optional<T> read() {
        return document.read().map(ciphertext -> wrapping.unseal(ciphertext, type));
    }

    public void write(T content) {
        document.write(wrapping.seal(content));
    }

    public void delete() {
        document.delete();
    }
}
