package io.maskwright.core.discovery;

import io.maskwright.core.problem.Counted;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The distinct values of one column in a sample, without blanks. Counting each once keeps a placeholder in its place. */
final class ColumnValues {
    /** More would not change a share by much. */
    private static final int JUDGED = 100;

    /** A test that none of the first values pass is given up. */
    private static final int TRIED = 20;

    private final Set<String> seen = new HashSet<>();
    private final List<Value> values = new ArrayList<>();
    private int filled;
    private int blobs;
    private boolean brokenText;

    /** How many of the values that were judged passed a test. */
    record Tally(int passed, int judged) {
        static final Tally NONE = new Tally(0, 0);

        double share() {
            return judged == 0 ? 0 : (double) passed / judged;
        }

        /** As in "96% of 100 distinct values". */
        String inWords() {
            return judged == 1
                    ? "100% of 1 distinct value"
                    : (passed * 100 < judged ? passed : passed * 100 / judged + "%") + " of " + Counted.number(judged)
                            + " distinct values";
        }
    }

    void add(String text) {
        String stripped = text.strip();
        if (!stripped.isEmpty()) {
            filled++;
            if (seen.add(stripped)) {
                values.add(new Value(stripped));
                brokenText |= stripped.indexOf('\ufffd') >= 0;
            }
        }
    }

    /** Takes the bytes one to a character. */
    void addBlob(String bytes) {
        blobs++;
        add(bytes);
    }

    List<Value> all() {
        return values;
    }

    int count() {
        return values.size();
    }

    /** How many values there were, with repeats. */
    int filled() {
        return filled;
    }

    boolean isEmpty() {
        return values.isEmpty();
    }

    boolean binary() {
        return blobs > 0 && blobs * 2 >= filled;
    }

    /** Whether it holds what even an algorithm for any text may refuse. */
    boolean irregular() {
        return blobs > 0 || brokenText;
    }

    /** Whether enough has been seen of a column whose values are all of one make. */
    boolean hasEnough() {
        return filled >= JUDGED;
    }

    boolean allMatch(Pattern pattern) {
        Matcher matcher = pattern.matcher("");
        return values.stream()
                .limit(JUDGED)
                .allMatch(value -> matcher.reset(value.text()).matches());
    }

    Tally tally(Predicate<Value> test) {
        int judged = Math.min(JUDGED, values.size());
        int passed = 0;
        for (int at = 0; at < judged; at++) {
            if (at == TRIED && passed == 0) {
                return Tally.NONE;
            }
            passed += test.test(values.get(at)) ? 1 : 0;
        }
        return new Tally(passed, judged);
    }
}
