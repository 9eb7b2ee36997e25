package io.maskwright.core.secrets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.problem.FieldProblem;
import io.maskwright.core.testing.Workbench;
import io.maskwright.core.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SafeTest {
    private static final String PASSPHRASE = "four unrelated words here";
    private static final String HEX = "0123456789abcdef".repeat(4);

    @TempDir
    Path folder;

    @Test
    void nothingSecretLiesInClearAndEveryReferenceIsFollowed() throws IOException {
        Safe safe = open("home", "PW", "from-variable");
        safe.secrets().set("crm", "hunter2 é");
        String key = safe.keys().keyFor(null).hex();
        safe.document("draft.json", String.class).write("typed-password");

        Safe again = open("home", "PW", "from-variable");
        assertThat(again.passwords().fetch("secret:crm")).isEqualTo("hunter2 é");
        assertThat(again.passwords().fetch("env:PW")).isEqualTo("from-variable");
        assertThat(again.keys().keyFor(null).hex()).isEqualTo(key);
        assertThat(again.document("draft.json", String.class).read()).contains("typed-password");
        assertThat(Workbench.filesIn(folder, file -> true)).doesNotContain("hunter2", key, "typed-password");
    }

    @Test
    void oneSecretCannotBePassedOffAsAnother() throws IOException {
        open("home").secrets().set("prod", "hunter2");
        Path file = folder.resolve("home/secrets.json");
        Files.writeString(file, Files.readString(file).replace("prod", "test"));

        assertThatThrownBy(() -> open("home").passwords().fetch("secret:test")).hasMessageContaining("damaged");
    }

    @Test
    void aFingerprintPicksItsKeyAndTheVariableWins() {
        MaskingKeys keys = open("home").keys();
        KeyInfo first = keys.defaultKey();
        KeyInfo second = keys.create("team");

        assertThat(keys.keyFor(second.fingerprint()).fingerprint()).isEqualTo(second.fingerprint());
        assertThat(keys.keyFor(null).fingerprint()).isEqualTo(first.fingerprint());
        keys.makeDefault("team");
        assertThat(keys.keyFor(null).fingerprint()).isEqualTo(second.fingerprint());
        assertThatThrownBy(() -> keys.remove("team")).hasMessageContaining("default");

        open("home").secrets().set("k", HEX);
        for (String given : List.of(HEX, "secret:k")) {
            assertThat(open("home", MaskingKeys.VARIABLE, given)
                            .keys()
                            .keyFor(first.fingerprint())
                            .hex())
                    .isEqualTo(HEX);
        }
    }

    @Test
    void aKeyTravelsOnlyWithItsPassphrase() throws IOException {
        MaskingKeys mine = open("mine").keys();
        MaskingKeys hers = open("hers").keys();
        Path file = folder.resolve("team.key");
        String hex = mine.keyFor(null).hex();
        hers.defaultKey();

        assertThatThrownBy(() -> mine.export("default", file, "short")).hasMessageContaining("12 characters");
        assertThat(mine.export("default", file, PASSPHRASE).backedUp()).isTrue();
        assertThat(file).content().doesNotContain(hex).contains("\"iterations\":600000");
        assertThatThrownBy(() -> mine.export("default", file, PASSPHRASE)).hasMessageContaining("exists");
        assertThatThrownBy(() -> hers.importFrom(file, "not the right one")).hasMessageContaining("wrong");

        KeyInfo imported = hers.importFrom(file, PASSPHRASE);
        assertThat(imported.isDefault()).isFalse();
        assertThat(imported.name()).startsWith("default-");
        assertThat(hers.keyFor(imported.fingerprint()).hex()).isEqualTo(hex);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            nonsense                                                       | not an exported
            null                                                           | not an exported
            {"format":"maskwright-key","version":2}                        | newer
            {"format":"maskwright-key","version":1,"iterations":2000000000} | altered
            """)
    void aBadBackupIsExplained(String content, String message) throws IOException {
        Path file = Files.writeString(folder.resolve("bad.key"), content);

        assertThatThrownBy(() -> open("home").keys().importFrom(file, PASSPHRASE))
                .hasMessageContaining(message);
    }

    @Test
    void aProtectedWorkspaceNeedsItsPassphrase() {
        Safe safe = open("home");
        safe.secrets().set("crm", "hunter2");
        safe.wrappingKey().protect(Optional.of(HEX));

        Safe locked = open("home");
        assertThat(locked.wrappingKey().protection()).isEqualTo(WrappingKey.Protection.LOCKED);
        assertThatThrownBy(() -> locked.keys().keyFor(null)).hasMessageContaining(WrappingKey.VARIABLE);
        assertThatThrownBy(() -> locked.wrappingKey().unlock("guess")).isInstanceOf(FieldProblem.class);
        assertThat(open("home", WrappingKey.VARIABLE, HEX).passwords().fetch("secret:crm"))
                .isEqualTo("hunter2");

        locked.wrappingKey().unlock(HEX);
        locked.wrappingKey().protect(Optional.empty());
        assertThat(open("home").passwords().fetch("secret:crm")).isEqualTo("hunter2");
    }

    @Test
    void aLostWrappingKeyIsNamedAndLosesNoMaskingKey() throws IOException {
        open("home").keys().defaultKey();
        String keys = Files.readString(folder.resolve("home/keys.json"));
        Files.delete(folder.resolve("home/wrapping-key.json"));

        assertThatThrownBy(() -> open("home").keys().keyFor(null)).hasMessageContaining("wrapping-key.json");
        assertThat(folder.resolve("home/keys.json")).hasContent(keys);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theVaultAnswersForWhatTheStoreLacksAndNoShellSeesItsArguments() {
        Safe safe = open("home");
        safe.secrets().set("stored", "hunter2");
        safe.vault().set(VaultCommand.parse("echo '$HOME;  *' kv/{name}", 30));

        assertThat(safe.passwords().fetch("secret:stored")).isEqualTo("hunter2");
        assertThat(safe.passwords().fetch("secret:crm")).isEqualTo("$HOME;  * kv/crm");
        assertThatThrownBy(() -> safe.passwords().fetch("secret:--help")).hasMessageContaining("starts with a letter");
    }

    @ParameterizedTest
    @DisabledOnOs(OS.WINDOWS)
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            sh -c 'echo hunter2; echo hunter2 >&2; exit 7' {name} | 30 | status 7
            sh -c 'echo hunter2; exec sleep 600' {name}           | 1  | time limit
            true {name}                                           | 30 | printed nothing
            yes hunter2 {name}                                    | 30 | far more
            ./no-such-program {name}                              | 30 | cannot be started
            """)
    void aFailingVaultIsNeverQuoted(String line, int seconds, String message) {
        assertThatThrownBy(() -> Vault.test(VaultCommand.parse(line, seconds), "crm"))
                .hasMessageContaining(message)
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void aCommandsLineReadsBackAsTheSameCommand() {
        VaultCommand command = new VaultCommand(List.of("C:\\My Tools\\az.cmd", "it's \"so\"", "", "{name}"), 5);

        assertThat(VaultCommand.parse(command.line(), 5)).isEqualTo(command);
        assertThatThrownBy(() -> VaultCommand.parse("az \"{name}", 5)).hasMessageContaining("quote");
    }

    private Safe open(String home, String... variable) {
        Map<String, String> environment =
                new HashMap<>(Map.of("MASKWRIGHT_HOME", folder.resolve(home).toString()));
        if (variable.length > 0) {
            environment.put(variable[0], variable[1]);
        }
        return new Safe(Workspace.open(environment), environment);
    }
}
