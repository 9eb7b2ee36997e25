package io.maskwright.core.report;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.SubsetStart;
import io.maskwright.core.job.TableEntry;
import io.maskwright.core.masking.inside.NestedRules;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.verification.Distinctive;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Words for the report. What people type into a job may quote a source value, so that is shown only in part. */
final class ReportText {
    static final String HIDDEN = "[hidden]";
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss 'UTC'", Locale.ROOT)
            .withZone(ZoneOffset.UTC);
    /** A key may hold anything, so this reaches as far as it could. */
    private static final Pattern ROW_KEY = Pattern.compile("(?s)the row with (?:.*?(?=: the value )|.*)");

    private static final Pattern HARMLESS = Pattern.compile(
            "-?\\d{1,4}(?:\\.\\d{1,3})?|true|false|(?i:keep|search|scramble|everyday|nothing|unrecognized)");
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cc}\\u202a-\\u202e\\u2066-\\u2069&&[^\\n]]");

    private ReportText() {}

    /** Control characters, and those that reverse the text after them, as their numbers. */
    static String visible(String text) {
        return INVISIBLE
                .matcher(text)
                .replaceAll(sign -> "<U+%04X>".formatted((int) sign.group().charAt(0)));
    }

    static String prose(String typed) {
        return Distinctive.hide(typed, HIDDEN);
    }

    /** An error names a row by its key, which is a source value. */
    static String error(String message) {
        return ROW_KEY.matcher(message).replaceAll("one row");
    }

    /** A rule's parameters, with their values only where those are switches or small numbers. */
    static String settings(TableEntry.ColumnRule rule) {
        String settings = Stream.concat(
                        new TreeMap<>(rule.parameters())
                                .entrySet().stream().map(setting -> setting.getKey() + " " + shown(setting.getValue())),
                        rule.options().settings().stream().map(option -> option.replace('=', ' ')))
                .collect(joining(", "));
        return settings.isEmpty() ? "" : " (" + settings + ")";
    }

    /** An auditor must see that some cases or paths are copied in clear. */
    private static String shown(String value) {
        return HARMLESS.matcher(value).matches()
                ? value
                : value.contains('"' + NestedRules.KEEP + '"') ? "set, some kept in clear" : "set";
    }

    static String of(SubsetStart start) {
        return new TableName(requireNonNullElse(start.schemaName(), ""), start.tableName()) + ", some rows";
    }

    static String of(Endpoint endpoint) {
        return endpoint.safeUrl()
                + (endpoint.user() == null ? "" : " as " + endpoint.user())
                + (endpoint.environment() == null ? "" : " (" + endpoint.environment() + ")");
    }

    static String of(Enum<?> constant) {
        return constant.name().charAt(0)
                + constant.name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    static String time(@Nullable Instant time) {
        return time == null ? "" : TIME.format(time);
    }

    static String orUnknown(String text) {
        return text.isEmpty() ? "Not recorded" : text;
    }
}
