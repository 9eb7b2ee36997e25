package io.maskwright.core.library;

import io.maskwright.core.connector.FormField;
import io.maskwright.core.job.Passwords;
import io.maskwright.core.problem.FieldProblem;
import io.maskwright.core.problem.UsageException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads the values of one engine's form. Every method throws a {@link FieldProblem} for a value that will not do. */
record EngineForm(Engine engine) {
    static final FormField PASSWORD_FROM = FormField.text(
            Engine.PASSWORD_FROM, "Or where it is kept", FormField.Need.ADVANCED, "env:NAME, file:PATH or secret:NAME");

    static FormField password(String label) {
        return new FormField(
                Engine.PASSWORD, label, FormField.Type.PASSWORD, FormField.Need.OPTIONAL, "", "", List.of());
    }

    @Nullable
    String name() {
        return engine.name().isBlank() ? null : engine.name().strip();
    }

    String text(FormField field) {
        return field.valueIn(engine.values());
    }

    /** @param check throws a {@link UsageException} with what follows the field's name in a sentence */
    String text(FormField field, UnaryOperator<String> check) {
        String value = text(field);
        try {
            return value.isEmpty() ? value : check.apply(value);
        } catch (UsageException wrong) {
            throw field.problem("This " + wrong.getMessage());
        }
    }

    @Nullable
    String optional(FormField field, UnaryOperator<String> check) {
        String value = text(field, check);
        return value.isEmpty() ? null : value;
    }

    @Nullable
    String password() {
        String typed = engine.values().getOrDefault(Engine.PASSWORD, "");
        return typed.isEmpty() ? null : typed;
    }

    /** A typed password takes its place. */
    @Nullable
    String passwordFrom() {
        return password() != null
                ? null
                : optional(
                        PASSWORD_FROM,
                        from -> Passwords.reference(from, Path.of("").toAbsolutePath()));
    }
}
