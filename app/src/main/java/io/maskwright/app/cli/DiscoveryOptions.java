package io.maskwright.app.cli;

import io.maskwright.app.terminal.Output;
import io.maskwright.core.inventory.FormatFiles;
import io.maskwright.core.job.DiscoverySettings;
import io.maskwright.core.problem.Counted;
import io.maskwright.core.schema.Table;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The choices that {@code discover} and {@code mask} share. */
final class DiscoveryOptions {
    @Option(names = "--schema", paramLabel = "NAME", description = "Only this schema. Default: all.")
    List<String> schemas = new ArrayList<>();

    @Option(
            names = "--include",
            paramLabel = "PATTERN",
            description = "Only the tables that match, as TABLE or SCHEMA.TABLE with * and ?.")
    List<String> include = new ArrayList<>();

    @Option(names = "--exclude", paramLabel = "PATTERN", description = "Leaves out the tables that match.")
    List<String> exclude = new ArrayList<>();

    @Option(names = "--domain", paramLabel = "NAME", description = "Looks only for this kind of data.")
    List<String> domains = new ArrayList<>();

    @Option(names = "--no-sample", description = "Reads the structure, and no values.")
    boolean noSample;

    @Option(names = "--policy", paramLabel = "FILE", description = "Says which algorithm each domain gets.")
    @Nullable
    Path policy;

    @Option(names = "--formats", paramLabel = "DIR", description = "Writes each table's columns as SCHEMA.TABLE.csv.")
    @Nullable
    Path formats;

    DiscoverySettings settings() {
        return new DiscoverySettings(
                filled("--schema", schemas),
                filled("--include", include),
                filled("--exclude", exclude),
                filled("--domain", domains),
                !noSample,
                policy == null ? null : policy.toAbsolutePath().normalize().toString());
    }

    void writeFormats(List<Table> tables, Output output) {
        if (formats != null && !tables.isEmpty()) {
            int files = FormatFiles.write(tables, formats).size();
            output.message("Wrote the columns of " + Counted.of(files, "table") + " to " + formats + ".");
        }
    }

    private static List<String> filled(String option, List<String> values) {
        values.forEach(value -> Arguments.filled(option, value));
        return List.copyOf(values);
    }
}
