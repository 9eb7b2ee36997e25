package io.maskwright.app.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.app.api.http.Route;
import io.maskwright.app.api.http.Routes;
import io.maskwright.app.api.keys.ApiKeys;
import io.maskwright.app.api.keys.Scope;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AccessTest {
    @TempDir
    Path folder;

    private RunningServer running;

    @BeforeEach
    void start() {
        running = new RunningServer(folder, RunningServer.local(Map.of(), List.of()));
    }

    @AfterEach
    void stop() {
        running.close();
    }

    @Test
    void everyRouteButTheDocsNeedsAKeyWithItsScope() {
        ApiClient stranger = new ApiClient(running.server().url(), "1.wrong");
        for (Route route : running.server().routes()) {
            if (route.base().equals(Routes.DOCS)) {
                continue;
            }
            ApiClient others = running.clientWith(
                    EnumSet.complementOf(EnumSet.of(route.scope())).toArray(Scope[]::new));
            for (String template : route.paths()) {
                String path = template.replaceAll("\\{\\w+}", "1");
                assertThat(stranger.send(route.method().name(), path, "").error(401))
                        .contains("api-key create");
                assertThat(others.send(route.method().name(), path, "").error(403))
                        .contains("lacks the scope");
            }
        }
    }

    @Test
    void aKeyIsStoredHashedAndEndsWhenItIsRevoked() throws IOException {
        ApiClient client = running.client();
        assertThat(client.get("/api/v3.0.0/api-version")
                        .expect(200)
                        .path("versionId")
                        .asText())
                .isEqualTo("3.0.0");
        client.send("GET", "/api/api-version", "", "Authorization", "Bearer " + client.token())
                .expect(200);
        assertThat(Files.readString(folder.resolve("api-keys.json")))
                .doesNotContain(client.token().substring(2));

        ApiKeys keys = new ApiKeys(running.maskwright().workspace());
        keys.revoke(keys.list().get(0));

        client.get("/api/api-version").expect(401);
        assertThat(keys.create("next", List.of()).key().id()).isEqualTo(2);
    }

    @Test
    void unknownPathsAndMethodsAreAnsweredInJson() {
        assertThat(running.client().get("/api/nothing").error(404)).contains(Routes.DOCS);
        assertThat(running.client().delete("/api/api-version").error(405)).contains(Routes.DOCS);
        assertThat(running.client().get("/v1/nothing").expect(404).fieldNames())
                .toIterable()
                .containsExactly("timestamp", "status", "message", "trace_id");
    }

    @Test
    void aConnectionWhoseBodyIsLeftUnreadIsNotOfferedAgain() {
        assertThat(running.client().post("/api/executions/1/cancel", "{}").header("Connection"))
                .isEqualTo("close");
        assertThat(running.client().post("/api/nothing", "{}").header("Connection"))
                .isEqualTo("close");
        assertThat(running.client().post("/api/jobs", "{}").header("Connection"))
                .isEmpty();
    }

    @Test
    void plainHttpStaysOnLoopback() {
        ServerSettings open = new ServerSettings("0.0.0.0", 0, null, Map.of(), List.of(), List.of(), false, 1);
        assertThatThrownBy(() -> new Listener(open)).hasMessageContaining("--tls-keystore");
    }

    @Test
    void aPortInUseIsNamed() {
        ServerSettings same = new ServerSettings(
                ServerSettings.LOOPBACK, running.server().port(), null, Map.of(), List.of(), List.of(), false, 1);
        assertThatThrownBy(() -> new RunningServer(folder.resolve("other"), same))
                .hasMessageContaining("--port");
    }
}
