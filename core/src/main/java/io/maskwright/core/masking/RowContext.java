package io.maskwright.core.masking;

import io.maskwright.core.problem.MaskwrightException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The other columns of the rows whose values a {@link RowMasker} is given. */
public final class RowContext {
    /** For values that come without their rows. */
    public static final RowContext NONE = new RowContext(Map.of(), List.of(), null);

    /** A column that is masked already. */
    public record Masked(String column, Mask mask, Values source, Values masked) {}

    /** A column that a rule names, with the length that its masked values must fit. */
    public record Named(String column, Values source, int maxLength) {}

    private final Map<String, Named> named;
    private final List<Masked> masked;
    /** The row of each input; null where that is its own index. */
    private final int @Nullable [] rows;

    /** @param named by the column's role in its group, or by its name if a parameter names it */
    public RowContext(Map<String, Named> named, List<Masked> masked) {
        this(named, masked, null);
    }

    private RowContext(Map<String, Named> named, List<Masked> masked, int @Nullable [] rows) {
        this.named = named;
        this.masked = masked;
        this.rows = rows;
    }

    /** The context of other inputs, each of which comes from the input of this one that is given for it. */
    public RowContext select(int[] inputs) {
        return named.isEmpty() && masked.isEmpty()
                ? this
                : new RowContext(
                        named, masked, Arrays.stream(inputs).map(this::row).toArray());
    }

    public int row(int input) {
        return rows == null ? input : rows[input];
    }

    /** Throws unless the column is there, as it is not where values come without their rows. */
    public void require(String name) {
        if (!named.containsKey(name)) {
            throw new MaskwrightException("This algorithm reads the column \"" + name
                    + "\" of the same row, so it masks only the tables of a job.");
        }
    }

    /** A named column's source value without its outer spaces; empty for NULL, and if there is no such column. */
    public String source(String name, int input) {
        Named column = named.get(name);
        return column == null ? "" : column.source().text(row(input)).strip();
    }

    /** As {@link #source}, for the masked value. */
    public String masked(String name, int input) {
        Named column = named.get(name);
        for (Masked other : masked) {
            if (column != null && other.column().equals(column.column())) {
                return other.masked().text(row(input)).strip();
            }
        }
        return "";
    }

    public int maxLength(String name) {
        Named column = named.get(name);
        return column == null ? Shape.UNLIMITED : column.maxLength();
    }

    /** Their values are found by {@link #row}. */
    public List<Masked> maskedColumns() {
        return masked;
    }
}
