package io.maskwright.core.job;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import org.junit.jupiter.api.Test;

/** The URIs are those that Java makes of Windows paths. */
class WindowsUrisTest {
    @Test
    void aShareKeepsItsServer() {
        assertThat(DatabaseUrls.sqliteUri(URI.create("file://files/team/my%20crm.db")))
                .isEqualTo("jdbc:sqlite:file:////files/team/my%20crm.db");
    }

    @Test
    void aDriveKeepsItsLetter() {
        assertThat(DatabaseUrls.sqliteUri(URI.create("file:///C:/data/crm.db")))
                .isEqualTo("jdbc:sqlite:file:/C:/data/crm.db");
    }
}
