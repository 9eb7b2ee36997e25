package io.maskwright.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.Job;
import io.maskwright.core.testing.PostgresDatabaseUnderTest;
import io.maskwright.core.testing.PostgresServer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PasswordPromptTest {
    private final PostgresDatabaseUnderTest database = PostgresServer.shared().database();
    private final Endpoint guarded = Endpoint.of(database.url("guarded"));
    private final List<String> prompts = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void asksOnlyForTheServerThatWantsOne() {
        Endpoint trusting = Endpoint.of(database.url());

        assertThat(complete(trusting, guarded)).isEqualTo(new Job.Endpoints(trusting, guarded.withPassword("typed")));
        assertThat(prompts).containsExactly("Password for the target, " + guarded.safeUrl());
    }

    @Test
    void doesNotAskWhereAPasswordIsGivenOrWouldNotHelp() {
        complete(guarded.withPasswordFrom("env:NOT_SET"), guarded.withPassword("wrong"));
        complete(
                Endpoint.of(database.url().replace(database.name(), "missing")),
                Endpoint.of("jdbc:sqlite:" + folder.resolve("copy.db")));

        assertThat(prompts).isEmpty();
    }

    private Job.Endpoints complete(Endpoint source, Endpoint target) {
        try (Maskwright maskwright = Maskwright.open(Map.of("MASKWRIGHT_HOME", folder.toString()))) {
            return new PasswordPrompt(maskwright.library().inspections(), prompt -> {
                        prompts.add(prompt);
                        return "typed";
                    })
                    .complete(new Job.Endpoints(source, target));
        }
    }
}
