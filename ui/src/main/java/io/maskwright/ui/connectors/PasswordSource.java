package io.maskwright.ui.connectors;

import io.maskwright.core.job.Passwords;
import io.maskwright.core.library.SavedConnectors;
import java.util.stream.Stream;

/** Where a connector's password comes from. */
enum PasswordSource {
    TYPED(""),
    VARIABLE(Passwords.ENV),
    FILE(Passwords.FILE),
    SECRET(Passwords.SECRET),
    NONE("");

    private final String prefix;

    PasswordSource(String prefix) {
        this.prefix = prefix;
    }

    static PasswordSource of(String passwordFrom) {
        return Stream.of(VARIABLE, FILE, SECRET)
                .filter(source ->
                        passwordFrom.startsWith(source.prefix) && !SavedConnectors.isTypedPassword(passwordFrom))
                .findFirst()
                .orElse(TYPED);
    }

    /** What a reference of this kind starts with. */
    String prefix() {
        return prefix;
    }

    boolean isReference() {
        return !prefix.isEmpty();
    }
}
