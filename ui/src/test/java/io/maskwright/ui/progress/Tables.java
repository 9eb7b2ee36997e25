package io.maskwright.ui.progress;

import io.maskwright.core.workspace.Progress;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Progress of made-up tables, each of a thousand rows. */
public final class Tables {
    public static final Instant START = Instant.parse("2024-05-01T10:00:00Z");

    private Tables() {}

    public static Progress.TableRows table(String name, Progress.Stage stage, long loaded, long kept) {
        return new Progress.TableRows(
                name, name, stage, 1000, loaded, loaded, loaded, kept, START, null, null, Map.of());
    }

    public static List<Progress.TableRows> copying(int tables) {
        return IntStream.range(0, tables)
                .mapToObj(index -> table("table_" + index, Progress.Stage.COPYING, 500, 0))
                .toList();
    }
}
