package io.maskwright.core.discovery;

import io.maskwright.core.masking.text.Ascii;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One sampled value, with what the cheap tests ask of it worked out once. */
final class Value {
    private final String text;
    private int digits = -1;
    private @Nullable List<String> words;

    Value(String text) {
        this.text = text;
    }

    String text() {
        return text;
    }

    int digits() {
        if (digits < 0) {
            digits = 0;
            for (int at = 0; at < text.length(); at++) {
                digits += Ascii.isDigit(text.charAt(at)) ? 1 : 0;
            }
        }
        return digits;
    }

    List<String> words() {
        if (words == null) {
            words = Words.in(text);
        }
        return words;
    }
}
