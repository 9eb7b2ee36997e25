package io.maskwright.ui.kit;

import java.text.MessageFormat;
import java.text.NumberFormat;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.Locale;
import java.util.Map;
import java.util.MissingResourceException;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The window's texts, numbers and dates, in the user's locale. A key such as {@code jobs.title} is looked up in its
 * screen's own bundle, {@code jobs/texts.properties}, and then in the shared {@code texts.properties}.
 */
public final class Texts {
    private static final String ROOT = "io.maskwright.ui.";
    private static final ResourceBundle SHARED = ResourceBundle.getBundle(ROOT + "texts");
    private static final Map<String, ResourceBundle> BY_SCREEN = new ConcurrentHashMap<>();

    private Texts() {}

    public static String get(String key, Object... values) {
        ResourceBundle own = BY_SCREEN.computeIfAbsent(key.split("\\.", 2)[0], Texts::bundleOf);
        String pattern = (own.containsKey(key) ? own : SHARED).getString(key);
        return values.length == 0 && !pattern.contains("'") ? pattern : MessageFormat.format(pattern, values);
    }

    /** The text under the prefix and the constant's name in lower case. */
    public static String of(String prefix, Enum<?> constant, Object... values) {
        return get(prefix + "." + constant.name().toLowerCase(Locale.ROOT), values);
    }

    public static String number(long value) {
        return NumberFormat.getIntegerInstance().format(value);
    }

    public static String dateAndTime(Instant time) {
        return DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT)
                .format(time.atZone(ZoneId.systemDefault()));
    }

    public static String time(Instant time) {
        return DateTimeFormatter.ofLocalizedTime(FormatStyle.MEDIUM).format(time.atZone(ZoneId.systemDefault()));
    }

    private static ResourceBundle bundleOf(String screen) {
        try {
            return ResourceBundle.getBundle(ROOT + screen + ".texts");
        } catch (MissingResourceException hasNone) {
            return SHARED;
        }
    }
}
