package io.maskwright.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.maskwright.app.Answer;
import io.maskwright.core.masking.Algorithm;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.testing.Programs;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UsageTest {
    @TempDir
    Path workspace;

    @Test
    void printsHelpWhereThereIsNoDisplay() {
        Assumptions.assumeTrue(System.getProperty("os.name").equals("Linux"));
        assertThat(answer().exits(0).out())
                .contains(
                        "demo",
                        "check",
                        "preview",
                        "run",
                        "restart",
                        "executions",
                        "logs",
                        "cancel",
                        "clean",
                        "algorithms");
    }

    @Test
    void printsACommandsHelpWithoutItsArguments() {
        assertThat(answer("run", "--help").exits(0).out()).contains("--replace", "--redo");
        assertThat(answer("--help", "--json").exits(0).at("/help")).contains("Usage: maskwright");
    }

    @Test
    void printsTheVersion() {
        assertThat(answer("--version").exits(0).out()).matches("Maskwright \\d+\\.\\d+\\.\\d+\\S*\\R");
        assertThat(answer("--json", "--version").exits(0).at("/version")).matches("\\d.*");
    }

    @Test
    void completesCommandsAndOptionsInBash() {
        String script = answer("completion").exits(0).out() + """
                offer() { COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMP_LINE=$*; _complete_maskwright; echo "${COMPREPLY[@]}"; }
                offer maskwright resta
                offer maskwright key exp
                offer maskwright run --repl
                """;
        assertThat(Programs.run(script, List.of("bash")).lines()).containsExactly("restart", "export", "--replace");
    }

    @Test
    void suggestsTheNearestName() {
        assertThat(answer("restrat").exits(2).err()).contains("Did you mean \"restart\"");
        assertThat(answer("run", "job.json", "--replac").exits(2).err()).contains("Did you mean \"--replace\"");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "run",
                "run missing.json",
                "check missing.json",
                "run job.json --mode fast",
                "logs",
                "logs x",
                "logs 9",
                "cancel 9",
                "clean 9",
                "executions 9",
                "restart",
                "preview job.json --rows 0"
            })
    void answersWrongUsageWithOneDocument(String line) {
        Answer answer = answer(("--json " + line).split(" ")).exits(2);

        assertThat(answer.at("/status")).isEqualTo("WRONG_USAGE");
        assertThat(answer.err()).isNotBlank().contains(answer.at("/error"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "URL",
                "run URL",
                "run job.json URL",
                "run job.json --targt URL",
                "run job.json --targt=URL",
                "run job.json --mode URL",
                "run job.json --replace=URL",
                "run job.json --redo --target=URL",
                "run job.json --target URL --target URL",
                "logs URL",
                "preview job.json --rows=URL",
                "run job.json --password hunter2",
                "run job.json -phunter2"
            })
    void neverRepeatsAPassword(String line) {
        for (String url : List.of("postgresql://ann:hunter2@db/crm", "jdbc:postgresql://db/crm?password=hunter2")) {
            assertThat(answer((line.replace("URL", url) + " --json").split(" "))
                            .exits(2)
                            .printed())
                    .doesNotContain("unter2");
        }
    }

    @Test
    void listsTheAlgorithmsWithTheirParameters() {
        assertThat(answer("algorithms").exits(0).out()).contains("FirstName", "DateShift", "Parameter days");
        JsonNode items = answer("algorithms", "--json").exits(0).json().get("items");
        assertThat(items)
                .extracting(item -> item.get("name").asText())
                .isEqualTo(Algorithms.all().stream().map(Algorithm::name).toList());
        assertThat(items.findValues("default_value")).isNotEmpty();
    }

    private Answer answer(String... arguments) {
        return Answer.of(workspace, (Object[]) arguments);
    }
}
