package io.maskwright.core.masking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.problem.MaskwrightException;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class MaskingKeyTest {
    @Test
    void roundTripsAndShowsOnlyItsFingerprint() {
        MaskingKey key = MaskingKey.random();
        assertThat(MaskingKey.parse(key.hex().toUpperCase(Locale.ROOT) + "\n").fingerprint())
                .isEqualTo(key.fingerprint());
        assertThat(key.fingerprint())
                .matches("[0-9a-f]{16}")
                .isNotEqualTo(MaskingKey.random().fingerprint());
        assertThat(key.toString()).doesNotContain(key.hex().substring(0, 12));
    }

    @Test
    void derivationIsFrozen() {
        assertThat(Column.KEY.fingerprint()).isEqualTo("e188975f116bf8bc");
        assertThat(Column.KEY.derive("staging")).hasSize(32).isNotEqualTo(Column.KEY.derive("checksum"));
    }

    @Test
    void rejectsOtherTextWithoutRepeatingIt() {
        for (String text : List.of("ab".repeat(31), "ab".repeat(33), "ab".repeat(31) + "zz")) {
            assertThatThrownBy(() -> MaskingKey.parse(text))
                    .isInstanceOf(MaskwrightException.class)
                    .hasMessageContaining("64 hex digits")
                    .hasMessageNotContaining("abab");
        }
    }
}
