package io.maskwright.core.masking;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.core.masking.substitute.Substitution;
import io.maskwright.core.masking.text.Parts;
import io.maskwright.core.masking.text.Utf8;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Masks parts of values with a masker that keeps lengths. The parts of a whole batch go through it together, which is
 * several times faster than a value at a time.
 */
record PartsMasker(Function<String, Parts> reader, Masker ofParts, int maxLength) implements Masker {
    @Override
    public Values mask(Values input) {
        Deque<Parts> values = new ArrayDeque<>();
        Values parts = new Values(input.count(), input.totalBytes());
        eachValue(input, (bytes, start, end, out) -> {
            boolean valid = Utf8.isValid(bytes, start, end);
            if (valid) {
                values.add(reader.apply(new String(bytes, start, end - start, UTF_8)));
                values.getLast().texts().forEach(parts::add);
            }
            return valid;
        });
        Values masked = ofParts.mask(parts);
        Iterator<String> next =
                IntStream.range(0, masked.count()).mapToObj(masked::text).iterator();
        return eachValue(input, (bytes, start, end, out) -> {
            Parts value = values.remove();
            List<String> texts = new ArrayList<>(value.texts());
            texts.replaceAll(clear -> next.next());
            out.append(value.with(texts).getBytes(UTF_8));
            return true;
        });
    }

    private Values eachValue(Values input, Substitution action) {
        return SubstitutingMasker.distinct(action, maxLength, "is not valid UTF-8 text")
                .mask(input);
    }
}
