package io.maskwright.core.masking;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.core.masking.document.Leaves;
import io.maskwright.core.masking.substitute.Substitution;
import io.maskwright.core.masking.text.TextBuffer;
import io.maskwright.core.masking.text.Utf8;
import java.util.stream.IntStream;

/** Masks the data in JSON or XML with another masker, one that keeps lengths, and leaves the structure as it is. */
record DocumentSubstitution(Masker ofLeaves) implements Substitution {
    @Override
    public boolean write(byte[] bytes, int start, int end, TextBuffer out) {
        if (!Utf8.isValid(bytes, start, end)) {
            return false;
        }
        Leaves leaves = Leaves.of(new String(bytes, start, end - start, UTF_8));
        Values masked = ofLeaves.mask(Values.of(leaves.texts()));
        out.append(leaves.with(IntStream.range(0, masked.count())
                        .mapToObj(masked::text)
                        .toList())
                .getBytes(UTF_8));
        return true;
    }
}
