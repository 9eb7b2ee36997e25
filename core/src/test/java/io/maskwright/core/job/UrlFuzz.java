package io.maskwright.core.job;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.library.ConnectorDraft;
import io.maskwright.core.problem.MaskwrightException;
import java.nio.file.Path;

/** Any text is a database or is refused in words, and a password that it holds is never shown. */
public final class UrlFuzz {
    private static final String PASSWORD = "Quenmire7";

    private UrlFuzz() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String text = new String(input, UTF_8);
        try {
            String url = DatabaseUrls.toJdbc(text, Path.of("/jobs"));
            ConnectorDraft form = ConnectorDraft.ofUrl(url);
            if (form.password().contains(PASSWORD) && text.indexOf(PASSWORD) == text.lastIndexOf(PASSWORD)) {
                assertThat(Endpoint.of(url).safeUrl()).doesNotContain(PASSWORD);
            }
            form.toEndpoint();
        } catch (MaskwrightException refused) {
            assertThat(refused.getMessage()).isNotBlank();
        }
    }
}
