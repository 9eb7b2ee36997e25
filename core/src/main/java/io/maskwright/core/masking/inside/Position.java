package io.maskwright.core.masking.inside;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Where in a document a reader is, as far as the paths care.
 *
 * @param pending the steps that could match next
 * @param rule the number of the path that ends here or, failing that, nearest above
 * @param named whether that path ends here
 */
record Position(List<Step> pending, int rule, boolean named) {
    static final int UNNAMED = -1;

    /** The keys, elements and attributes that the pending paths have. */
    Stream<String> names() {
        return pending.stream()
                .flatMap(first -> Stream.iterate(first, Objects::nonNull, Step::next))
                .map(step -> step.name().replaceFirst("^[.@]", ""));
    }

    /** @param passable whether a path may leave this step out, as it may an array's index */
    Position enter(String name, boolean passable) {
        List<Step> next = new ArrayList<>(0);
        for (Step step : pending) {
            if (step.anyDepth() || (passable && !step.name().startsWith("["))) {
                next.add(step);
            }
        }
        int ended = UNNAMED;
        for (Step step : pending) {
            if (!step.matches(name)) {
                continue;
            }
            if (step.next() == null) {
                ended = ended == UNNAMED ? step.rule() : Math.min(ended, step.rule());
            } else if (!next.contains(step.next())) {
                next.add(step.next());
            }
        }
        return ended == UNNAMED ? new Position(next, rule, named && passable) : new Position(next, ended, true);
    }
}
