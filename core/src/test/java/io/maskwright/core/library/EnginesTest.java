package io.maskwright.core.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobFile;
import io.maskwright.core.testing.DatabaseTest;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class EnginesTest extends DatabaseTest {
    private Library library;
    private Engines engines;

    @BeforeEach
    void open() {
        library = workbench.services().library();
        engines = library.engines();
    }

    @Test
    void serversShareAJobAndAnyOtherChoiceStandsAlone() {
        Engine first = server(null, "first", "localhost:1");
        Engine second = server(null, "second", "localhost:2");
        Engine spark = engines.save(null, new Engine("spark", "SPARK", Map.of("master", "local[2]")));

        Job both = engines.choosing(engines.choosing(job(), first, true), second, true);
        Job onSpark = engines.choosing(both, spark, true);

        assertThat(chosen(both)).containsExactly("first", "second");
        assertThat(chosen(engines.choosing(both, first, false))).containsExactly("second");
        assertThat(chosen(onSpark)).containsExactly("spark");
        assertThat(chosen(engines.choosing(onSpark, first, true))).containsExactly("first");
        assertThat(chosen(engines.choosing(onSpark, spark, false))).containsExactly("This computer");
        assertThat(chosen(engines.choosing(both, Engine.THIS_COMPUTER, true))).containsExactly("This computer");
    }

    @Test
    void anEngineThatOnlyTheJobSpellsOutIsListedAsChosen() {
        Job job = JobFile.read(workbench
                .job("a.db", "b.db")
                .set(
                        "engines: [{type: 'MASKING', hostname: 'localhost:1', username: '1', password: 'quillon', ssl_hostname_check: false}]")
                .file());

        assertThat(chosen(job)).containsExactly("");
        assertThat(JobFile.toJson(job) + job + engines.listFor(job)).doesNotContain("quillon");
    }

    @Test
    void aJobFollowsItsEngineWhichKeepsItsSecretUntilItIsDeleted() {
        Engine saved = server(null, "first", "localhost:1");
        Path file = library.jobs().create(engines.choosing(job(), saved, true)).file();

        Engine moved = server("first", "renamed", "localhost:2");

        assertThat(JobFile.read(file).engines()).singleElement().satisfies(engine -> {
            assertThat(engine.address()).isEqualTo("https://localhost:2");
            assertThat(engine.password(library.safe().passwords())).contains("quillon-renamed");
        });
        assertFreeOf(workbench.traces(), "quillon");
        assertThatThrownBy(() -> engines.delete(moved)).hasMessageContaining("is used by the job");
        assertThatThrownBy(() -> library.deleteSecret("engine-first")).hasMessageContaining("the engine \"renamed\"");
        library.jobs().delete(file);
        engines.delete(moved);
        assertThat(library.safe().secrets().list()).isEmpty();
    }

    private Engine server(String previousName, String name, String host) {
        return engines.save(
                previousName,
                new Engine(name, "MASKING", Map.of("hostname", host, "username", "1", "password", "quillon-" + name)));
    }

    private Job job() {
        return JobFile.read(workbench.job("a.db", "b.db").file());
    }

    private List<String> chosen(Job job) {
        return engines.listFor(job).stream()
                .filter(engine -> engines.runs(engine, job))
                .map(Engine::name)
                .toList();
    }
}
