package io.maskwright.core.masking;

import io.maskwright.core.problem.MaskwrightException;

/** A whole number that tunes an algorithm, from {@code min} to {@code max} inclusive. */
public record Parameter(String name, String description, int defaultValue, int min, int max) {
    int valueIn(Mask mask) {
        String text = mask.parameters().get(name);
        if (text == null) {
            return defaultValue;
        }
        try {
            int value = Integer.parseInt(text.strip());
            if (value >= min && value <= max) {
                return value;
            }
        } catch (NumberFormatException e) {
            throw invalid(mask, text);
        }
        throw invalid(mask, text);
    }

    private MaskwrightException invalid(Mask mask, String text) {
        return new MaskwrightException("The parameter \"" + name + "\" of " + mask.algorithm()
                + " must be a whole number from " + min + " to " + max + ", not \"" + text + "\".");
    }
}
