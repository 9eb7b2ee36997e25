package io.maskwright.core.masking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import io.maskwright.core.masking.text.Ascii;
import io.maskwright.core.masking.text.MeteredText;
import io.maskwright.core.masking.text.Utf8;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Replaces or scrambles the matches of an expression. A value that this leaves in clear does not conform. */
final class RegexMasker implements Masker {
    /** Of a replacement: a group of the match, or a text if the group is 0. */
    record Piece(String text, int group) {}

    private record Span(int start, int end) {}

    /** A value and its result, in which the spans are still to be scrambled. */
    private record Draft(String value, StringBuilder result, List<Span> spans) {}

    private final Matcher matcher;
    private final List<Piece> replacement;
    private final Masker scramble;
    private final Storable column;
    private final int maxLength;

    RegexMasker(Pattern regex, List<Piece> replacement, Masker scramble, Shape shape) {
        matcher = regex.matcher("");
        this.replacement = replacement;
        this.scramble = scramble;
        column = new Storable(shape);
        maxLength = shape.maxLength();
    }

    @Override
    public Values mask(Values input) {
        // The parts of all values are scrambled together, which is several times faster.
        @Nullable Draft[] drafts = new Draft[input.count()];
        Values parts = new Values(input.count(), input.totalBytes());
        for (int i = 0; i < input.count(); i++) {
            String value = unpadded(input, i);
            if (value != null) {
                Draft draft = draft(value, i);
                draft.spans().forEach(span -> parts.add(value.substring(span.start(), span.end())));
                drafts[i] = draft;
            }
        }
        Values scrambled = scramble.mask(parts);
        Values output = new Values(input.count(), input.totalBytes());
        int part = 0;
        for (int i = 0; i < input.count(); i++) {
            Draft draft = drafts[i];
            if (draft == null) {
                output.add(input.isNull(i) ? null : Utf8.cut(input.text(i), maxLength));
                continue;
            }
            // Scramble keeps a text's length, so the later spans stay where they are.
            for (Span span : draft.spans()) {
                draft.result().replace(span.start(), span.end(), scrambled.text(part++));
            }
            output.add(finish(draft, i));
        }
        return output;
    }

    /** Null for a NULL or a blank. */
    private static @Nullable String unpadded(Values input, int index) {
        byte[] bytes = input.bytes();
        int start = input.start(index);
        int end = Ascii.unpaddedEnd(bytes, start, start + input.length(index));
        if (!Utf8.isValid(bytes, start, end)) {
            throw new NonConformantValue(index, "is not valid UTF-8 text");
        }
        return Ascii.isBlank(bytes, start, end) ? null : new String(bytes, start, end - start, UTF_8);
    }

    private Draft draft(String value, int index) {
        Draft draft = new Draft(value, new StringBuilder(), new ArrayList<>());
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
            throw new NonConformantValue(index, "takes its regular expression too long to search");
        }
        if (!matched) {
            throw new NonConformantValue(index, "has no match for its regular expression");
        }
        draft.result().append(value, copied, value.length());
        return draft;
    }

    /** The outermost groups, or the whole match if none of them holds anything. */
    private void addSpans(List<Span> spans) {
        List<Span> groups = IntStream.rangeClosed(1, matcher.groupCount())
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

    private String finish(Draft draft, int index) {
        String result = column.cut(draft.result().toString());
        if (result == null) {
            throw new NonConformantValue(index, "has a mask that does not fit its column");
        }
        if (Disclosure.holds(draft.value(), result)) {
            throw new NonConformantValue(index, "would be left in clear by its regular expression");
        }
        return result;
    }
}
