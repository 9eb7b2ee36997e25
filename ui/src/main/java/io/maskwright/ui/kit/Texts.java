package io.maskwright.ui.kit;

import java.text.MessageFormat;
import java.text.NumberFormat;
import java.util.Locale;
import java.util.ResourceBundle;

/** The window's texts and numbers, in the user's locale. */
public final class Texts {
    private static final ResourceBundle BUNDLE = ResourceBundle.getBundle("io.maskwright.ui.texts");

    private Texts() {}

    public static String get(String key, Object... values) {
        return MessageFormat.format(BUNDLE.getString(key), values);
    }

    /** The text under the prefix and the constant's name in lower case. */
    public static String of(String prefix, Enum<?> constant, Object... values) {
        return get(prefix + "." + constant.name().toLowerCase(Locale.ROOT), values);
    }

    public static String number(long value) {
        return NumberFormat.getIntegerInstance().format(value);
    }
}
