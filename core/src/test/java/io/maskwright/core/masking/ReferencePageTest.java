package io.maskwright.core.masking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.schema.ValueKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The reference page is what the algorithms say of themselves. Its examples also pin a result of each. */
class ReferencePageTest {
    private static final Path PAGE = Path.of("../docs/algorithm-reference.md");
    private static final String OPENING = """
            # Algorithm reference

            Each algorithm in its own words, as `maskwright algorithms` and the workbench show them. [Algorithms](algorithms.md)
            has the rules and the detail. The examples use the key `000102…1f`. `ReferencePageTest` makes this page.
            """;

    @Test
    void thePageIsCurrent() throws IOException {
        String page =
                Catalog.ALGORITHMS.stream().map(ReferencePageTest::section).collect(joining("", OPENING, ""));
        Path fresh =
                Files.writeString(Files.createDirectories(Path.of("target")).resolve(PAGE.getFileName()), page);
        assertThat(PAGE)
                .as("If no example's result changed, copy core/%s to docs/", fresh)
                .content(UTF_8)
                .isEqualToNormalizingNewlines(page);
    }

    private static String section(Algorithm algorithm) {
        List<String> lines =
                new ArrayList<>(List.of("", "## " + algorithm.name(), "", algorithm.description() + ".", ""));
        algorithm.example().ifPresent(example -> lines.add("- **Example:** " + shown(algorithm, example)));
        lines.add("- **Keeps:** " + algorithm.keeps());
        lines.add("- **Columns:** "
                + algorithm.accepts().stream().map(ReferencePageTest::words).collect(joining(", "))
                + (algorithm.takesDateFormat() ? "; text may have a `date_format`" : ""));
        if (algorithm.has(Trait.LOOKUP) || algorithm.has(Trait.ONE_TO_ONE)) {
            lines.add("- **On a unique key:** " + (algorithm.has(Trait.LOOKUP) ? "refused" : "stays unique"));
        }
        if (!Algorithms.synonyms(algorithm).isEmpty()) {
            lines.add("- **Delphix's names:** "
                    + Algorithms.synonyms(algorithm).stream()
                            .map(name -> "`" + name + "`" + settings(Algorithms.withPresets(name, Map.of())))
                            .collect(joining(", ")));
        }
        if (!algorithm.parameters().isEmpty()) {
            lines.addAll(List.of("", "| Parameter | Meaning | Takes | Default |", "|---|---|---|---|"));
            algorithm.parameters().forEach(parameter -> lines.add(row(parameter)));
        }
        return String.join("\n", lines) + "\n";
    }

    private static String shown(Algorithm algorithm, Algorithm.Example example) {
        String masked = Column.of(algorithm.name(), example.parameters()).apply(example.value());
        return "`" + example.value() + "` → `" + masked + "`" + settings(example.parameters());
    }

    private static String settings(Map<String, String> parameters) {
        return new TreeMap<>(parameters)
                .entrySet().stream()
                        .map(parameter -> "`" + parameter + "`")
                        .reduce((one, other) -> one + " and " + other)
                        .map(" with "::concat)
                        .orElse("");
    }

    private static String row(Parameter parameter) {
        String usual = parameter.defaultText().isEmpty() ? "none" : "`" + parameter.defaultText() + "`";
        return Stream.of("`" + parameter.name() + "`", parameter.description(), parameter.expects(), usual)
                .map(cell -> cell.replace("|", "\\|"))
                .collect(joining(" | ", "| ", " |"));
    }

    private static String words(ValueKind kind) {
        return kind.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
