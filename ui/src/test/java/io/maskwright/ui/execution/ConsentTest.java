package io.maskwright.ui.execution;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobFile;
import io.maskwright.core.job.RunOptions;
import io.maskwright.ui.PeopleJob;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConsentTest {
    @TempDir
    Path folder;

    @Test
    void offersNoRebuildForANameThatLooksLikeItsFlags() {
        assertThat(lacking("""
                CREATE TABLE country (code TEXT PRIMARY KEY);
                CREATE TABLE "--replace --recreate" (code TEXT REFERENCES country);
                INSERT INTO country VALUES ('XX');
                INSERT INTO "--replace --recreate" VALUES ('XX')
                """)).contains(Consent.REPLACE);
    }

    @Test
    void offersToRebuildATableThatLacksAColumn() {
        assertThat(lacking("CREATE TABLE person (id INTEGER PRIMARY KEY)")).contains(Consent.RECREATE);
    }

    private Optional<Consent> lacking(String targetScript) {
        PeopleJob people = new PeopleJob(folder);
        PeopleJob.change(people.target(), targetScript);
        Job job = JobFile.read(people.file());
        try (Maskwright maskwright =
                Maskwright.open(Map.of("MASKWRIGHT_HOME", folder.resolve("home").toString()))) {
            return Consent.lacking(maskwright.check(job, RunOptions.DEFAULT), job);
        }
    }
}
