package io.maskwright.core.plumbing;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ShellTest {
    @Test
    void quotesOnlyWhatTheShellWouldMisread() {
        assertThat(Shell.posix("jobs/crm.json")).isEqualTo("jobs/crm.json");
        assertThat(Shell.posix("files:/export,vers=4")).isEqualTo("files:/export,vers=4");
        assertThat(Shell.posix("Ada's jobs/crm.json")).isEqualTo("'Ada'\\''s jobs/crm.json'");
        assertThat(Shell.windows("C:\\jobs\\crm.json")).isEqualTo("C:\\jobs\\crm.json");
        assertThat(Shell.windows("C:\\Ada's jobs\\crm.json")).isEqualTo("\"C:\\Ada's jobs\\crm.json\"");
    }
}
