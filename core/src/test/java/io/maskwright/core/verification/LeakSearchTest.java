package io.maskwright.core.verification;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.masking.Values;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.rows.TextRows;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.ColumnType;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.schema.ValueKind;
import io.maskwright.core.testing.Workbench;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LeakSearchTest {
    private static final List<Column> TEXT = List.of(Column.data(
            "note",
            new ColumnType("text", "text", ValueKind.TEXT, ColumnType.UNLIMITED, ColumnType.Trait.PLAIN),
            true,
            false));

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ann.lee@mail.test                    | Wrote to <Ann.Lee@MAIL.test>.
            ann.lee@mail.test                    | {"to": "Hello\\nann.lee@mail.test"}
            zoë@mail.test                        | “zoë@mail.test”
            4111111111111111                     | paid with 4111 1111 1111 1111 12 times
            5500-0055-5555-5559                  | card:5500005555555559
            123-45-6789                          | SSN-123-45-6789, checked
            +1 (212) 555-0134                    | call +1 (212) 555-0134 after 5
            GB82WEST12345698765432               | to GB82 WEST 1234 5698 7654 32 please
            EMP-004211                           | approved by emp-004211.
            a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11 | /users/A0EEBC99-9C0B-4EF8-BB6D-6BB9BD380A11/photo
            """)
    void findsAValueInText(String secret, String note) {
        assertThat(search(List.of(secret), List.of("nothing", note)))
                .singleElement()
                .matches(Observation::fault);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            lee@mail.test       | ann.lee@mail.test
            ann@mail.test       | ann@mail.test.org
            Springfield         | Springfield
            12345               | order 12345
            1980-01-02          | 1980-01-02
            1980-01-02 10:00:00 | 1980-01-02 10:00:00
            12-JAN-2020         | 12-JAN-2020
            1234567.89          | 1234567.89
            000-00-0000         | 000-00-0000
            202-001-0110        | 2020-01-01 10:15
            a1b2c3d4            | a1b2c3d4-9c0b-4ef8-bb6d-6bb9bd380a11
            """)
    void passesOverWhatIsNotDistinctive(String secret, String note) {
        assertThat(search(List.of(secret), List.of(note))).isEmpty();
    }

    @Test
    void numbersThatMeetByChanceAreNoFaultButACopiedColumnIs() {
        Random random = new Random(9);
        List<String> ssns = random.longs(100_000, 100_000_000, 900_000_000)
                .mapToObj(Long::toString)
                .toList();
        List<String> tickets = random.longs(100_000, 100_000_000, 900_000_000)
                .mapToObj(Long::toString)
                .toList();
        List<String> counter = LongStream.range(100_000_000, 100_005_000)
                .mapToObj(Long::toString)
                .toList();

        assertThat(search(ssns, tickets)).singleElement().matches(found -> !found.fault());
        assertThat(search(counter, counter)).singleElement().matches(found -> !found.fault());
        assertThat(search(ssns, ssns)).singleElement().matches(Observation::fault);
    }

    @Test
    void oneMatchAmongManyColumnsOfNumbersIsChance() {
        List<String> ssns = LongStream.range(0, 1000)
                .mapToObj(at -> "" + (512_345_678 + 1111 * at))
                .toList();
        List<String> tickets = LongStream.range(0, 1000)
                .mapToObj(at -> "" + (712_345_678 + at))
                .toList();
        List<List<String>> columns = new ArrayList<>(Collections.nCopies(50, tickets));
        List<String> unlucky =
                Stream.concat(tickets.stream(), Stream.of(ssns.get(0))).toList();
        columns.add(unlucky);

        assertThat(searchAll(ssns, columns)).singleElement().matches(found -> !found.fault());
        assertThat(search(ssns, unlucky)).singleElement().matches(Observation::fault);
    }

    @Test
    void anOfficesAddressIsAWarningAndHidesNoPersonsAddress() {
        List<String> secrets = List.of("No-Reply@shop.test", "support@shop.test", "info.lee@mail.test");

        assertThat(search(secrets, List.of("no-reply@shop.test", "ask support@shop.test")))
                .singleElement()
                .matches(found -> !found.fault() && found.message().contains("office"));
        assertThat(search(secrets, secrets)).singleElement().matches(Observation::fault);
    }

    @Test
    void aCellsHashDependsOnEachOfItsBytesAndOnNoOther() {
        CellHash hash = CellHash.of(MaskingKey.parse(Workbench.KEY));
        Set<Long> seen = new HashSet<>();
        for (int length = 0; length <= 40; length++) {
            assertThat(seen.add(hash.hash(new byte[length], 0, length))).isTrue();
            for (int bit = 0; bit < length * Byte.SIZE; bit++) {
                byte[] alone = new byte[length];
                alone[bit / Byte.SIZE] = (byte) (1 << bit % Byte.SIZE);
                byte[] inBatch = new byte[length + 20];
                Arrays.fill(inBatch, (byte) -1);
                System.arraycopy(alone, 0, inBatch, 3, length);
                assertThat(hash.hash(inBatch, 3, 3 + length)).isEqualTo(hash.hash(alone, 0, length));
                assertThat(seen.add(hash.hash(alone, 0, length))).isTrue();
            }
        }
    }

    @Test
    void anyBytesCanBeSearched() {
        Random random = new Random(4);
        byte[] signs = "@.-_ (/\\n09aZ'+é“".getBytes(UTF_8);
        for (int round = 0; round < 20_000; round++) {
            byte[] text = new byte[random.nextInt(round % 100 == 0 ? 900 : 30)];
            for (int at = 0; at < text.length; at++) {
                text[at] = signs[random.nextInt(signs.length)];
            }
            new Distinctive()
                    .scan(
                            text,
                            0,
                            text.length,
                            false,
                            token -> assertThat(token.length()).isBetween(5, text.length));
        }
    }

    @Test
    void aSpillGivesBackEveryPairWithItsEqualsAndLeavesNoFile() throws IOException {
        int distinct = 300_000;
        AtomicLong groups = new AtomicLong();
        try (HashSpill spill = new HashSpill(folder, new Cancellation())) {
            // All in one part, so that it reaches the disk and needs several slices.
            LongStream.range(0, 2 * distinct)
                    .forEach(at -> spill.add(Pairing.mix(at % distinct) >>> 8, 1 + at / distinct));
            spill.forEachSlice(slice -> {
                Map<Long, Long> sums = new HashMap<>();
                slice.forEach((hash, detail) -> sums.merge(hash, detail, Long::sum));
                assertThat(sums.size()).isLessThan(distinct / 2);
                assertThat(Set.copyOf(sums.values())).containsExactly(3L);
                groups.addAndGet(sums.size());
            });
        }
        assertThat(groups).hasValue(distinct);
        assertThat(folder).isEmptyDirectory();
    }

    private List<Observation> search(List<String> secrets, List<String> notes) {
        return searchAll(secrets, List.of(notes));
    }

    private List<Observation> searchAll(List<String> secrets, List<List<String>> columns) {
        TableName table = new TableName("", "t");
        try (LeakSearch search = new LeakSearch(new HashSpill(folder, new Cancellation()), secrets.size())) {
            LeakSearch.Watched masked = search.masked(new ColumnName(table, "secret"), true);
            for (List<String> notes : columns) {
                RowBatch batch = new RowBatch(1024);
                for (String note : notes) {
                    batch.beginRow(1);
                    batch.addField(note.getBytes(UTF_8), 0, note.getBytes(UTF_8).length);
                }
                search.kept(new ColumnName(table, "note"), "")
                        .remember(new Cells(batch, TextRows.INSTANCE, TEXT), 0, true);
            }
            BitSet all = new BitSet();
            all.set(0, secrets.size());
            masked.lookFor(() -> Values.of(secrets), all);
            return search.findings();
        }
    }
}
