package io.maskwright.core.masking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class DerivedKeysTest {
    private final MaskingKey key = MaskingKey.parse("5a".repeat(32));

    @Test
    void theyServeTheirPurposesAndNoOther() {
        DerivedKeys keys = DerivedKeys.usedBy(key, handed -> handed.derive("one"));

        assertThat(keys.byPurpose()).containsOnlyKeys("one").doesNotContainValue(key.hex());
        assertThat(keys.asKey().derive("one")).isEqualTo(key.derive("one"));
        assertThatThrownBy(() -> keys.asKey().derive("two")).hasMessageContaining("not given the key for two");
        assertThat(keys + " " + keys.asKey()).doesNotContain(keys.byPurpose().get("one"));
    }
}
