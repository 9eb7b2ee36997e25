package io.maskwright.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.problem.Advice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WordingTest {
    @ParameterizedTest
    @EnumSource
    void namesNoFlagOrCommand(Advice advice) {
        assertThat(Wording.of("It failed. " + advice + "."))
                .startsWith("It failed. ")
                .doesNotContain("--", "maskwright ", "MASKWRIGHT_");
    }

    @Test
    void keepsTheExecutionsNumberOnlyWhereTheWindowNeedsIt() {
        assertThat(Wording.of("First " + Advice.CLEAN.about(1204)))
                .isEqualTo("First clean execution 1204 under Executions.");
        assertThat(Wording.of(Advice.CONTINUE.about(7))).isEqualTo("It can be restarted under Executions.");
    }
}
