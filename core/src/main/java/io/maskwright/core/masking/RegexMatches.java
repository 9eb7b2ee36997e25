package io.maskwright.core.masking;

import static java.util.Objects.requireNonNullElse;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import io.maskwright.core.masking.text.MeteredText;
import io.maskwright.core.masking.text.Parts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Replaces or scrambles the matches of an expression. A value that this leaves in clear does not conform. */
final class RegexMatches {
    /** Of a replacement: a group of the match, or a text if the group is 0. */
    record Piece(String text, int group) {}

    private record Span(int start, int end) {}

    private final Matcher matcher;
    private final List<Piece> replacement;
    private final Storable column;

    RegexMatches(Pattern regex, List<Piece> replacement, Shape shape) {
        matcher = regex.matcher("");
        this.replacement = replacement;
        column = new Storable(shape);
    }

    Parts in(String value) {
        Draft draft = new Draft(value, new StringBuilder(), new ArrayList<>(), column);
        int copied = 0;
        boolean matched = false;
        try {
            matcher.reset(new MeteredText(value));
            while (matcher.find()) {
                // An empty match hides nothing.
                if (matcher.end() > matcher.start()) {
                    matched = true;
                    if (replacement.isEmpty()) {
                        addSpans(draft.spans());
                    } else {
                        draft.result().append(value, copied, matcher.start());
                        replace(draft.result());
                        copied = matcher.end();
                    }
                }
            }
        } catch (MeteredText.Overdrawn tooSlow) {
            throw new NonConformantValue(0, "takes its regular expression too long to search");
        }
        if (!matched) {
            throw new NonConformantValue(0, "has no match for its regular expression");
        }
        draft.result().append(value, copied, value.length());
        return draft;
    }

    /** The outermost groups, or the whole match if none of them holds anything. */
    private void addSpans(List<Span> spans) {
        List<Span> groups = matcher.groupCount() == 0
                ? List.of()
                : IntStream.rangeClosed(1, matcher.groupCount())
                        .mapToObj(group -> new Span(matcher.start(group), matcher.end(group)))
                        .filter(span -> span.end() > span.start())
                        .sorted(Comparator.comparingInt(Span::start))
                        .toList();
        int covered = 0;
        for (Span span : groups.isEmpty() ? List.of(new Span(matcher.start(), matcher.end())) : groups) {
            if (span.start() >= covered) {
                spans.add(span);
                covered = span.end();
            }
        }
    }

    private void replace(StringBuilder result) {
        for (Piece piece : replacement) {
            result.append(piece.group() == 0 ? piece.text() : requireNonNullElse(matcher.group(piece.group()), ""));
        }
    }

    /** A value and its result, in which the spans are still to be scrambled. */
    private record Draft(String value, StringBuilder result, List<Span> spans, Storable column) implements Parts {
        @Override
        public List<String> texts() {
            return spans.stream()
                    .map(span -> value.substring(span.start(), span.end()))
                    .toList();
        }

        @Override
        public String with(List<String> masked) {
            for (int i = 0; i < spans.size(); i++) {
                result.replace(spans.get(i).start(), spans.get(i).end(), masked.get(i));
            }
            String stored = column.cut(result.toString());
            if (stored == null) {
                throw new NonConformantValue(0, "has a mask that does not fit its column");
            }
            if (Disclosure.holds(value, stored)) {
                throw new NonConformantValue(0, "would be left in clear by its regular expression");
            }
            return stored;
        }
    }
}
