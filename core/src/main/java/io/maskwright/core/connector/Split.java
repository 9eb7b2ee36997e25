package io.maskwright.core.connector;

import java.util.ArrayList;
import java.util.List;

/**
 * A range of a table's rows. A table's splits cover each row once, whatever the table holds by then.
 *
 * @param condition in the database's own SQL; it may quote row values, so it is stored only encrypted
 */
public record Split(String condition) {
    public static final Split WHOLE = new Split("1 = 1");

    /** Half-open ranges between ascending bounds, with unbounded ends. */
    public static List<Split> between(String key, List<String> bounds, boolean nullable) {
        if (bounds.isEmpty()) {
            return List.of(WHOLE);
        }
        List<Split> splits = new ArrayList<>();
        splits.add(new Split(key + " < " + bounds.get(0)));
        for (int i = 1; i < bounds.size(); i++) {
            splits.add(new Split(key + " >= " + bounds.get(i - 1) + " AND " + key + " < " + bounds.get(i)));
        }
        splits.add(new Split(key + " >= " + bounds.get(bounds.size() - 1)));
        if (nullable) {
            splits.add(new Split(key + " IS NULL"));
        }
        return splits;
    }

    @Override
    public String toString() {
        return "Split";
    }
}
