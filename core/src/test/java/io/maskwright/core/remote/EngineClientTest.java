package io.maskwright.core.remote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.job.JobEngine;
import io.maskwright.core.job.Passwords;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EngineClientTest {
    private final Passwords passwords = new Passwords(Map.of(), name -> Optional.empty());

    /** Making a client sends nothing and looks no name up. */
    @ParameterizedTest
    @ValueSource(strings = {"engine.invalid", "localhost.invalid:80", "127.0.0.1.invalid", "127.0.0.256"})
    void plainHttpIsRefusedOffLoopback(String host) {
        assertThatThrownBy(() -> new EngineClient(plain(host), passwords))
                .hasMessageContaining("--tls-keystore")
                .hasMessageNotContaining("horse");
    }

    @ParameterizedTest
    @ValueSource(strings = {"localhost", "LOCALHOST:8080", "127.0.0.2:1", "[::1]:8080"})
    void plainHttpIsTakenOnLoopback(String host) {
        assertThat(new EngineClient(plain(host), passwords).label()).endsWith("http://" + host);
    }

    private static JobEngine.Remote plain(String host) {
        return new JobEngine.Remote(null, JobEngine.Remote.Protocol.HTTP, host, "1", "horse", null, true, null);
    }
}
