package io.maskwright.core.problem;

import java.util.function.Supplier;

/** A failure that correcting one field of a form would mend. */
public final class FieldProblem extends UsageException {
    public static final String NAME = "name";

    private final String field;

    public FieldProblem(String field, String message) {
        super(message);
        this.field = field;
    }

    /** The field's key. */
    public String field() {
        return field;
    }

    /** Blames a field for any failure of the work that blames none itself. */
    public static <T> T blaming(String field, Supplier<T> work) {
        try {
            return work.get();
        } catch (MaskwrightException failure) {
            throw failure instanceof FieldProblem
                    ? failure
                    : new FieldProblem(field, String.valueOf(failure.getMessage()));
        }
    }
}
