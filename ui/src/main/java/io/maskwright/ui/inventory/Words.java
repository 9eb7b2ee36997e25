package io.maskwright.ui.inventory;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.inventory.InventoryRow;
import io.maskwright.core.inventory.SourceChanges;
import io.maskwright.core.job.Decision;
import io.maskwright.core.job.Review;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.ui.kit.Texts;
import java.text.NumberFormat;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Words the inventory's facts for the screen. */
final class Words {
    private static final int MOST_NAMED = 3;

    private Words() {}

    static String of(Decision decision) {
        return Texts.of("inventory.decision", decision);
    }

    static String of(Review.Key key) {
        return key == Review.Key.NONE ? "" : Texts.of("inventory.key", key);
    }

    static String percent(@Nullable Double share) {
        return share == null ? "" : NumberFormat.getPercentInstance().format(share);
    }

    static String joined(String... parts) {
        return Stream.of(parts).filter(part -> !part.isEmpty()).collect(joining(" · "));
    }

    /** All that a spreadsheet can change in a row. */
    static String outcome(InventoryRow row) {
        Mask mask = row.mask();
        String settings = mask == null
                ? ""
                : Stream.concat(
                                mask.parameters().entrySet().stream().map(Object::toString),
                                Stream.concat(Stream.ofNullable(mask.dateFormat()), mask.options().settings().stream()))
                        .collect(joining(" "));
        return joined(of(row.decision()), Field.ALGORITHM.text(row), settings, Objects.toString(row.reason(), ""));
    }

    /** One column by its name, and several by their number. */
    static String subject(List<ColumnName> columns) {
        return columns.size() == 1 ? columns.get(0).toString() : Texts.get("inventory.columns", columns.size());
    }

    /** Empty if nothing has changed. */
    static String changes(SourceChanges changes) {
        return Stream.of(
                        named("newTables", changes.newTables()),
                        named("removedTables", changes.removedTables()),
                        named("newColumns", changes.newColumns()),
                        named("removedColumns", changes.removedColumns()),
                        named(
                                "changedColumns",
                                changes.changedColumns().stream()
                                        .map(change -> change.after().column())
                                        .toList()))
                .filter(part -> !part.isEmpty())
                .collect(joining(" "));
    }

    /** The words of a search, in lower case. */
    static List<String> searched(String typed) {
        return Pattern.compile("\\s+")
                .splitAsStream(typed.toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    private static String named(String kind, List<?> names) {
        String first = names.stream().limit(MOST_NAMED).map(Object::toString).collect(joining(", "));
        int rest = names.size() - MOST_NAMED;
        return names.isEmpty()
                ? ""
                : Texts.get(
                        "inventory.changes." + kind, rest > 0 ? Texts.get("inventory.andMore", first, rest) : first);
    }
}
