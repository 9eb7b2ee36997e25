package io.maskwright.core.connector;

import io.maskwright.core.problem.MaskwrightException;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An error of a database, in our words. It never repeats text in which the driver could quote a value. */
public final class DatabaseFailure extends MaskwrightException {
    private final Kind kind;
    private final @Nullable String constraint;

    public enum Kind {
        /** Trying again may succeed: a dropped connection, a deadlock, a restarting server. */
        TRANSIENT,
        /** Rows break a constraint or do not fit a column. */
        REJECTED_ROWS,
        /** The user lacks a privilege. */
        NOT_ALLOWED,
        /** What a statement would create is there already. */
        ALREADY_EXISTS,
        OTHER
    }

    public DatabaseFailure(Kind kind, String message) {
        this(kind, message, null);
    }

    public DatabaseFailure(Kind kind, String message, @Nullable String constraint) {
        super(message);
        this.kind = kind;
        this.constraint = constraint;
    }

    public Kind kind() {
        return kind;
    }

    public Optional<String> constraint() {
        return Optional.ofNullable(constraint);
    }

    /** Empty if the user lacks a privilege to ask. */
    public static <T> Optional<T> ifAllowed(Supplier<T> question) {
        try {
            return Optional.of(question.get());
        } catch (DatabaseFailure failure) {
            if (failure.kind() != Kind.NOT_ALLOWED) {
                throw failure;
            }
            return Optional.empty();
        }
    }
}
