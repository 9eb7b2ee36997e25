package io.maskwright.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.app.Answer;
import io.maskwright.core.demo.Demo;
import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.job.JobFile;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecretCommandsTest {
    /** Of 64 hex digits, which spares seconds of stretching. SafeTest covers that. */
    private static final String PASSPHRASE = "5eed".repeat(16) + "\n";

    @TempDir
    Path folder;

    @Test
    void aColleagueGetsTheSameKey() {
        Path mine = folder.resolve("mine");
        Path hers = folder.resolve("hers");
        Path file = folder.resolve("team.key");

        Answer.given("short", mine, "key", "export", file).exits(2);
        String fingerprint = Answer.given(PASSPHRASE, mine, "key", "export", file, "--json")
                .exits(0)
                .at("/fingerprint");
        assertThat(Answer.given("wrong", hers, "key", "import", file).exits(2).err())
                .contains("passphrase is wrong");
        Answer.given(PASSPHRASE.strip(), hers, "key", "import", file).exits(0);
        Answer.of(hers, "key", "create", "own").exits(0);

        Answer list = Answer.of(hers, "--json", "key", "list").exits(0);
        assertThat(list.at("/items/0/fingerprint")).isEqualTo(fingerprint);
        assertThat(list.at("/items/0/default")).isEqualTo("true");
        assertThat(Answer.of(hers, "key", "use", "own", "--json").exits(0).at("/default"))
                .isEqualTo("true");
    }

    @Test
    void aSecretComesFromStandardInputAndIsNeverPrinted() {
        assertThat(Answer.given("hunter2\n", folder, "secret", "set", "crm")
                        .exits(0)
                        .printed())
                .contains("secret:crm")
                .doesNotContain("hunter2");
        assertThat(Answer.of(folder, "secret", "set", "crm", "hunter2").exits(2).printed())
                .doesNotContain("hunter2");
        Answer.given("", folder, "secret", "set", "empty").exits(2);

        assertThat(Answer.of(folder, "secret", "list").exits(0).out()).isEqualToIgnoringNewLines("crm");
        try (Maskwright maskwright = Maskwright.open(Map.of("MASKWRIGHT_HOME", folder.toString()))) {
            assertThat(maskwright.library().safe().passwords().fetch("secret:crm"))
                    .isEqualTo("hunter2");
        }
        Answer.of(folder, "secret", "delete", "crm").exits(0);
        Answer.of(folder, "secret", "delete", "crm").exits(2);
    }

    @Test
    void theVaultCommandKeepsItsOwnOptions() {
        Answer set = Answer.of(folder, "secret", "vault", "--json", "--", "az", "--name", "{name}")
                .exits(0);

        assertThat(set.at("/vault/arguments/1")).isEqualTo("--name");
        Answer.of(folder, "secret", "vault", "--", "az").exits(2);
        assertThat(Answer.of(folder, "secret", "vault", "--off").exits(0).out()).contains("no vault command");
    }

    @Test
    void aSavedJobRunsByItsName() {

        try (Maskwright maskwright = Maskwright.open(Map.of("MASKWRIGHT_HOME", folder.toString()))) {
            Path file = Demo.prepare(maskwright.discovery(), folder.resolve("demo"), 50);
            maskwright.library().jobs().create(JobFile.read(file).withName("Nightly shop"));
        }

        assertThat(Answer.of(folder, "run", "nightly shop", "--replace", "--json")
                        .exits(0)
                        .at("/job_name"))
                .isEqualTo("Nightly shop");
        Answer.of(folder, "run", "no such job").exits(2);
    }
}
