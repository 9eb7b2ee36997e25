package io.maskwright.core.subset;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.connector.Cancellation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RowSetTest {
    @TempDir
    Path folder;

    /** With so little memory, nearly every page goes through the file. */
    @Test
    void holdsWhatATreeSetHoldsAndFollowsEachAddressOnce() {
        for (int seed = 0; seed < 3; seed++) {
            Random random = new Random(seed);
            try (Spill spill = new Spill(folder, 10_000, new Cancellation())) {
                RowSet set = new RowSet(spill, seed == 0 ? 100 : 20_000);
                Set<String> reference = new TreeSet<>();
                List<String> followed = new ArrayList<>();
                for (int wave = 0; wave < 30; wave++) {
                    List<String> batch = Stream.generate(() -> address(random))
                            .limit(random.nextBoolean() ? 3 : 3000)
                            .toList();
                    List<String> fresh =
                            batch.stream().filter(reference::add).sorted().toList();
                    assertThat(texts(set.add(found -> batch.forEach(text -> found.accept(text.getBytes(UTF_8)))), 0))
                            .isEqualTo(fresh);
                    if (set.waits() && (wave == 29 || random.nextBoolean())) {
                        set.follow(run -> followed.addAll(texts(run, 0)));
                    }
                }
                List<String> all = List.copyOf(reference);
                assertThat(followed.stream().sorted().toList()).isEqualTo(all);
                SortedRun finished = set.finish();
                for (int from : new int[] {0, random.nextInt(all.size()), all.size()}) {
                    assertThat(texts(finished, from)).isEqualTo(all.subList(from, all.size()));
                }
            }
        }
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void whatIsSpilledIsEncryptedAndHasNoName() throws IOException {
        try (Spill spill = new Spill(folder, 0, new Cancellation());
                Stream<Path> descriptors = Files.list(Path.of("/proc/self/fd"))) {
            byte[] page = "Zorblat".repeat(500).getBytes(UTF_8);
            Spill.Place place = spill.put(page);

            Path open = descriptors.filter(this::leadsIntoFolder).findFirst().orElseThrow();
            assertThat(new String(Files.readAllBytes(open), ISO_8859_1))
                    .hasSizeGreaterThan(page.length)
                    .doesNotContain("Zorblat");
            assertThat(folder).isEmptyDirectory();
            assertThat(spill.get(place)).isEqualTo(page);
        }
    }

    @Test
    void aFolderThatCannotBeWrittenIsNamed() throws IOException {
        try (Spill spill = new Spill(Files.createFile(folder.resolve("file")), 0, new Cancellation())) {
            assertThatThrownBy(() -> spill.put(new byte[10])).hasMessageContaining("could not be kept in " + folder);
        }
    }

    private boolean leadsIntoFolder(Path descriptor) {
        try {
            return Files.readSymbolicLink(descriptor).startsWith(folder);
        } catch (IOException closedSince) {
            return false;
        }
    }

    private static String address(Random random) {
        return (random.nextInt(200) == 0 ? "x".repeat(random.nextInt(600)) : "") + random.nextInt(60_000);
    }

    private static List<String> texts(SortedRun run, long from) {
        List<String> texts = new ArrayList<>();
        run.from(from).forEachRemaining(address -> texts.add(new String(address, UTF_8)));
        return texts;
    }
}
