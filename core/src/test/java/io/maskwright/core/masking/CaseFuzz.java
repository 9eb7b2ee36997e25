package io.maskwright.core.masking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.masking.row.Case;
import io.maskwright.core.problem.MaskwrightException;
import java.util.List;

/** Conditions are read or refused, have one order, and judge any value. The input is two cases and a value, a line each. */
public final class CaseFuzz {
    private CaseFuzz() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String[] lines = new String(input, UTF_8).split("\n", 3);
        if (lines.length < 3) {
            return;
        }
        try {
            Case one = Case.of(lines[0]);
            Case other = Case.of(lines[1]);
            assertThat(Integer.signum(one.compareTo(other))).isEqualTo(-Integer.signum(other.compareTo(one)));
            if (one.holds(lines[2].strip())) {
                assertThat(one.mayHoldFor(List.of(lines[2]))).isTrue();
            }
        } catch (MaskwrightException refused) {
            assertThat(refused).hasMessageMatching("(?s)The case .*|depends on .*");
        }
    }
}
