package io.maskwright.core.discovery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.problem.Refusal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class PatternsTest {
    @Test
    void aPatternThatBacktracksWithoutEndIsRefusedWithoutTheValue() {
        Pattern runaway = Pattern.compile("(.*a){25}");
        assertThat(Patterns.test(Pattern.compile("a+"), "a".repeat(5000), Matcher::matches))
                .isTrue();
        assertThatThrownBy(() -> Patterns.test(runaway, "a".repeat(60) + "!", Matcher::matches))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("(.*a){25} takes too long")
                .hasMessageNotContaining("aaa");
    }
}
