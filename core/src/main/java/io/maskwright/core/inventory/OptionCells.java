package io.maskwright.core.inventory;

import io.maskwright.core.masking.MaskOptions;
import io.maskwright.core.masking.OnNonConformant;
import io.maskwright.core.problem.UsageException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A mask's options, as the cells of a spreadsheet or the fields of a form spell them. */
public final class OptionCells {
    private OptionCells() {}

    /** Empty text stands for each default. Throws a {@link UsageException} whose message completes "The column ...". */
    public static MaskOptions read(String onNonConformant, String role, String group) {
        return new MaskOptions(
                choice(onNonConformant.strip()), role.isBlank() ? null : role.strip(), group(group.strip()));
    }

    private static OnNonConformant choice(String typed) {
        return typed.isEmpty()
                ? OnNonConformant.FAIL
                : Arrays.stream(OnNonConformant.values())
                        .filter(choice -> choice.name().equalsIgnoreCase(typed))
                        .findFirst()
                        .orElseThrow(() -> new UsageException(
                                "has the on_non_conformant \"" + typed + "\". Write fail, null or scramble."));
    }

    /** A spreadsheet may have made 1.0 of 1. */
    private static @Nullable Integer group(String typed) {
        if (!typed.matches("(?:\\d{1,6}(?:[.,]0+)?)?")) {
            throw new UsageException("has the group \"" + typed + "\". Write a whole number such as 1.");
        }
        int group = typed.isEmpty() ? 0 : Integer.parseInt(typed.split("[.,]", 2)[0]);
        return group == 0 ? null : group;
    }
}
