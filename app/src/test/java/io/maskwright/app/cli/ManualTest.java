package io.maskwright.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the manual to the product: its links lead somewhere, and its commands are ones that the parser takes. */
class ManualTest {
    private static final Path README = Path.of("../README.md");
    private static final Path DOCS = Path.of("../docs");

    @Test
    void theReadmeListsEveryPage() throws IOException {
        String readme = Files.readString(README);
        assertThat(pages()).allMatch(page -> page.equals(README) || readme.contains("(docs/" + page.getFileName()));
    }

    @Test
    void everyLinkLeadsSomewhere() throws IOException {
        for (Path page : pages()) {
            for (MatchResult link : find("]\\((?!https?:)([^)#\\s]*)#?([^)\\s]*)\\)", Files.readString(page))) {
                Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                assertThat(target).as("a link of %s", page).exists();
                if (!link.group(2).isEmpty()) {
                    assertThat(anchors(target)).as("a link of %s", page).contains(link.group(2));
                }
            }
        }
    }

    @Test
    void everyCommandIsDescribed() throws IOException {
        String page = Files.readString(DOCS.resolve("commands.md"));
        assertThat(Cli.parser().getSubcommands().keySet()).allMatch(name -> page.contains("`" + name));
    }

    @Test
    void everyExampleParses() throws IOException {
        List<String> examples = new ArrayList<>();
        for (Path page : pages()) {
            find(
                            "(?m)^(?:\\./)?maskwright ([^#|<>&\n]*)",
                            Files.readString(page).replace("\\\n", ""))
                    .forEach(line -> examples.add(line.group(1)));
        }
        assertThat(examples).hasSizeGreaterThan(15).allSatisfy(example -> {
            String[] words = find("(?:'[^']*'|\"[^\"]*\"|\\S)+", example).stream()
                    .map(word -> word.group().replaceAll("['\"]", ""))
                    .toArray(String[]::new);
            assertThatNoException().isThrownBy(() -> Cli.parser(words).parseArgs(words));
        });
    }

    private static List<String> anchors(Path page) throws IOException {
        return find("(?m)^#+ (.*)", Files.readString(page)).stream()
                .map(heading -> heading.group(1).toLowerCase(Locale.ROOT))
                .map(heading -> heading.replaceAll("[^\\w -]", "").replace(' ', '-'))
                .toList();
    }

    private static List<MatchResult> find(String regex, String text) {
        return Pattern.compile(regex).matcher(text).results().toList();
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> files = Files.list(DOCS)) {
            return Stream.concat(
                            Stream.of(README),
                            files.filter(file -> file.toString().endsWith(".md")))
                    .toList();
        }
    }
}
