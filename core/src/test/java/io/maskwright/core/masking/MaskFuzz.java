package io.maskwright.core.masking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.schema.ValueKind;
import io.maskwright.core.testing.Workbench;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * Every algorithm masks any text or says that it does not conform. A result fits, is whole UTF-8, and does not depend on
 * its neighbours. The input is the algorithm, the column's length, a date format and the value, a line each.
 */
public final class MaskFuzz {
    private static final MaskingKey KEY = MaskingKey.parse(Workbench.KEY);

    private MaskFuzz() {}

    public static void fuzzerTestOneInput(byte[] input) throws CharacterCodingException {
        String[] lines = new String(input, UTF_8).split("\n", 4);
        if (lines.length < 4 || !lines[1].matches("\\d{1,3}")) {
            return;
        }
        String value = lines[3];
        int length = Math.max(Integer.parseInt(lines[1]), value.codePointCount(0, value.length()));
        Algorithm algorithm;
        Masker masker;
        try {
            Mask mask = Algorithms.resolve(lines[0], Map.of(), lines[2].isEmpty() ? null : lines[2]);
            algorithm = Algorithms.of(mask);
            masker = algorithm.masker(KEY, mask, new Shape(ValueKind.TEXT, length, "UTF-8"));
        } catch (MaskwrightException refused) {
            return;
        }
        Values masked;
        try {
            masked = masker.mask(Values.of(List.of(value)));
        } catch (NonConformantValue refused) {
            return;
        }
        if (!masked.isNull(0)) {
            String text = UTF_8.newDecoder()
                    .decode(ByteBuffer.wrap(masked.bytes(), masked.start(0), masked.length(0)))
                    .toString();
            assertThat(text.codePointCount(0, text.length())).isLessThanOrEqualTo(length);
            assertThat(masker.mask(Values.of(Arrays.asList(null, value, "", value)))
                            .text(3))
                    .isEqualTo(text);
            if ((algorithm.has(Trait.ONE_TO_ONE) || algorithm.has(Trait.LOOKUP))
                    && value.matches("(?s).*[a-zA-Z0-9].*")) {
                assertThat(text).isNotEqualTo(value);
            }
        }
    }
}
