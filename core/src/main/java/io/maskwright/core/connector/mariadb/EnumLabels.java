package io.maskwright.core.connector.mariadb;

import java.util.List;
import java.util.regex.Pattern;

/** Reads the labels out of a type such as {@code enum('a','it''s')}. */
final class EnumLabels {
    private static final Pattern QUOTED = Pattern.compile("'((?:[^']|'')*+)'");

    private EnumLabels() {}

    /** None if a label may be misspelled: the catalog escapes some characters, and shows others as question marks. */
    static List<String> in(String type) {
        return type.contains("\\") || type.contains("?")
                ? List.of()
                : QUOTED.matcher(type)
                        .results()
                        .map(label -> label.group(1).replace("''", "'"))
                        .toList();
    }
}
