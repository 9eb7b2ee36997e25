package io.maskwright.core.workspace;

import io.maskwright.core.job.JobFile;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.secrets.Safe;
import io.maskwright.core.workspace.Progress.Stage;
import io.maskwright.core.workspace.Progress.TableRows;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

final class Fixtures {
    private static final Instant START = Instant.parse("2024-05-06T07:08:09.123456789Z");

    private Fixtures() {}

    static Workspace open(Path home) {
        return Workspace.open(Map.of("MASKWRIGHT_HOME", home.toString()));
    }

    static Request request(String name) {
        String json = """
                {"connector": {"source": {"jdbc_url": "a.db"}, "target": {"jdbc_url": "b.db"}}}""";
        return new Request(JobFile.parse(json, Path.of(""), name), "job.json", RunOptions.DEFAULT);
    }

    /** Tables t0, t1, … at the given stages. */
    static Progress progress(Stage... stages) {
        return new Progress(
                "Copying",
                List.of(
                        new Progress.Task("Load", Status.RUNNING, START, null),
                        new Progress.Task("Post Load", Status.PENDING, null, null)),
                IntStream.range(0, stages.length)
                        .mapToObj(i -> new TableRows(
                                "s" + i,
                                "t" + i,
                                stages[i],
                                1L << 40,
                                4,
                                3,
                                2,
                                1,
                                START,
                                null,
                                null,
                                Map.of("a b\n", 7L)))
                        .toList(),
                List.of(new Progress.Restored("Indexes", 2, 1)));
    }

    /** The default masking key, which is made on first use. */
    static String key(Workspace workspace) {
        return new Safe(workspace, Map.of()).keys().keyFor(null).hex();
    }
}
