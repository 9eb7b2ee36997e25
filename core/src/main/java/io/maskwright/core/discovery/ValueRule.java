package io.maskwright.core.discovery;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One way in which a domain's values can be recognized.
 *
 * @param says completes "96% of 100 distinct values ..."
 * @param percent the share of the values that must pass
 * @param least how many must, where nothing else speaks for the domain
 * @param near if not empty, a column of one of these domains must stand at most {@code within} columns away
 * @param unnamed whether the evidence is so thin that it counts only if the column's name says nothing else
 * @param onePerPerson whether people do not share such values, so that a few which fill many rows are categories
 * @param inText whether one such value inside a longer text makes that text sensitive
 */
record ValueRule(
        Test test,
        String says,
        int percent,
        int least,
        Needs needs,
        List<String> near,
        int within,
        boolean unnamed,
        boolean onePerPerson,
        boolean inText) {
    enum Needs {
        NOTHING,
        /** A table whose rows are people or belong to people. */
        PERSON,
        /** A name or comment that suggests the domain. */
        NAME
    }

    /** Both ends are included. */
    record Range(int min, int max) {
        boolean meets(Range other) {
            return min <= other.max && other.min <= max;
        }

        boolean holds(int number) {
            return number >= min && number <= max;
        }
    }

    /** All that a value must pass, the cheapest first. An empty set of words passes any. */
    record Test(
            Range length,
            Range digits,
            Set<String> words,
            @Nullable Pattern pattern,
            ValueCheck check) implements Predicate<Value> {
        @Override
        public boolean test(Value value) {
            return length.holds(value.text().length())
                    && digits.holds(value.digits())
                    && (words.isEmpty() || words.contains(String.join(" ", value.words())))
                    && (pattern == null || Patterns.test(pattern, value.text(), Matcher::matches))
                    && check.passes(value);
        }
    }

    boolean standsAlone() {
        return needs == Needs.NOTHING && near.isEmpty() && !unnamed;
    }
}
