package io.maskwright.app.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WordsTest {
    @Test
    void quotesAPathForItsSystemsShell() {
        assertThat(Words.argument("jobs/crm.json", false)).isEqualTo("jobs/crm.json");
        assertThat(Words.argument("Ada's jobs/crm.json", false)).isEqualTo("'Ada'\\''s jobs/crm.json'");
        assertThat(Words.argument("C:\\jobs\\crm.json", true)).isEqualTo("C:\\jobs\\crm.json");
        assertThat(Words.argument("C:\\Ada's jobs\\crm.json", true)).isEqualTo("\"C:\\Ada's jobs\\crm.json\"");
    }
}
