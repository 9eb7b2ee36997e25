package io.maskwright.core.rows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.RowContext;
import io.maskwright.core.masking.Values;
import io.maskwright.core.schema.TableName;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ChangeWatchTest {
    private final ChangeWatch watch = new ChangeWatch(new TableName("", "t"));

    @Test
    void valuesThatMustChangeAndDoNotAreNeverWritten() {
        assertThatThrownBy(() -> watchUnchanged("Email", "", "zorblat@mail.test"))
                .isInstanceOf(BadValue.class)
                .hasMessageStartingWith("t.c, masked by Email, came out unchanged")
                .hasMessageNotContaining("zorblat");
    }

    @Test
    void blanksAndWhatAnAlgorithmMayKeepPass() {
        watchUnchanged("Email", "", " ");
        assertThat(watch.changed()).isEmpty();

        watchUnchanged("Scramble", "---");
        assertThat(watch.changed()).isEqualTo(Map.of("c", false));
    }

    private void watchUnchanged(String algorithm, String... texts) {
        Values values = Values.of(List.of(texts));
        watch.watch(new RowContext.Masked("c", Algorithms.resolve(algorithm, Map.of(), null), values, values));
    }
}
