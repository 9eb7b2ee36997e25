package io.maskwright.core.masking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.schema.ColumnType;
import io.maskwright.core.schema.ValueKind;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumbersAndDatesTest {
    private static Column typed(Column column, String type) {
        ValueKind kind = type.matches("(?i).*int(?!.*zerofill).*") ? ValueKind.INTEGER : ValueKind.DECIMAL;
        NumberLimits limits =
                NumberLimits.of(List.of(new ColumnType(type, type, kind, Shape.UNLIMITED, ColumnType.Trait.PLAIN)));
        return new Column(column.mask(), new Shape(kind, Shape.UNLIMITED, "UTF-8", List.of(), limits));
    }

    private static List<String> numbers(int from, int to) {
        return IntStream.range(from, to).mapToObj(Integer::toString).toList();
    }

    @Test
    void aRangeUsesAllItsNumbersButTheValue() {
        Column range = Column.with("NumberRange", "min", "-0.1", "max", "0.25", "decimals", "1");
        assertThat(new HashSet<>(range.apply(numbers(0, 200)))).containsOnly("-0.1", "0", "0.1", "0.2");
        assertThat(Column.with("NumberRange", "min", "1", "max", "2").apply(List.of("1", "2", "2.00", "01")))
                .containsExactly("2", "1", "1", "2");
        Column huge = Column.with("NumberRange", "min", "0", "max", "9".repeat(30));
        assertThat(huge.apply(numbers(0, 50))).allMatch(text -> text.matches("\\d{25,30}"));
        range.assertRejects("12 apples");
    }

    @Test
    void roundingLeavesNoAmountButZeroAsItWas() {
        Column round = Column.with("Round", "to", "1000");
        assertThat(round.apply(List.of("52499.99", "52500", "-1500", "499", "0")))
                .containsExactly("52000", "53000", "-2000", "0", "0");
        List<String> multiples =
                numbers(1, 200).stream().map(text -> text + "000").toList();
        List<String> moved = round.apply(multiples);
        assertThat(IntStream.range(0, moved.size())
                        .mapToObj(i -> Integer.parseInt(moved.get(i)) - Integer.parseInt(multiples.get(i))))
                .containsOnly(-1000, 1000);
        assertThat(Column.with("Round", "to", "1000", "multiples", "keep").apply(multiples))
                .isEqualTo(multiples);
        assertThat(Column.with("Round", "to", "0.05").apply("19.99")).isEqualTo("20");
    }

    @Test
    void roundingStaysInsideItsColumn() {
        Column round = Column.with("Round", "to", "1000");
        assertThat(typed(round, "smallint").apply(List.of("32767", "-32768", "32000")))
                .containsExactly("32000", "-32000", "31000");
        assertThat(typed(round, "numeric(6,2)").apply("9999.99")).isEqualTo("9000");
        assertThat(round.ofLength(4).apply("9999")).isEqualTo("9000");
    }

    @Test
    void everyIntegerOfSqliteHasEightBytes() {
        assertThat(typed(Column.of("Round"), "INTEGER").apply("5000000123")).isEqualTo("5000000120");
    }

    @Test
    void aMoveThatAFloatWouldUndoDoesNotConform() {
        Column real = typed(Column.of("Round"), "real");
        real.assertRejects("12345700000");
        assertThat(real.apply("12345678")).isEqualTo("12345680");
    }

    @Test
    void aBucketIsKeptAndTheValueIsNotEvenOnAnEdge() {
        Column ages = Column.with("Bucket", "edges", "[0, 18, 65, 90]");
        ages.assertChangesButKeeps(numbers(0, 90), text -> {
            int age = Integer.parseInt(text);
            return age < 0 ? -1 : age < 18 ? 0 : age < 65 ? 1 : age < 90 ? 2 : 3;
        });
        assertThat(new BigDecimal(ages.apply("117"))).isBetween(new BigDecimal(65), new BigDecimal(89));
        assertThat(new BigDecimal(ages.apply("17.25"))).isBetween(BigDecimal.ZERO, new BigDecimal("17.99"));
        assertThat(Column.with("Bucket", "edges", "0,18,65,90", "write", "first")
                        .apply(List.of("-3", "17.9", "18", "64", "200")))
                .containsExactly("0", "0", "18", "18", "65");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            NumberRange | max      | 40000    | smallint         | from -32768 to 32767
            NumberRange | min      | -1       | int unsigned     | from 0 to 4294967295
            NumberRange | decimals | 3        | numeric(8,2)     | with 2 decimals
            NumberRange | decimals | 1        | bigint           | with 0 decimals
            NumberRange | decimals | 1        | int(5) unsigned zerofill | with 0 decimals
            NumberRange | decimals | 3        | float(7,2)       | with 2 decimals
            NumberRange | decimals | 3        | double(12,2)     | with 2 decimals
            NumberRange | decimals | 6        | real             | 6 significant digits
            NumberRange | decimals | 16       | double precision | 15 significant digits
            Constant    | value    | 16777217 | float unsigned   | 6 significant digits
            Round       | to       | 0.5      | integer          | with 0 decimals
            Bucket      | edges    | 0,5,2000 | decimal(5,2)     | to 999.99
            Constant    | value    | none     | integer          | another "value"
            Pattern     | pattern  | \\d{9}   | smallint         | Too few
            Lookup      | list     | words    | double precision | takes numbers
            """)
    void whatAColumnWouldRejectOrRoundIsRefused(String name, String parameter, String value, String type, String says) {
        assertThatThrownBy(typed(Column.with(name, parameter, value), type)::masker)
                .hasMessageContaining(says);
    }

    @Test
    void aDateRangeUsesAllItsDaysAndKeepsTheTime() {
        Column range = Column.with("DateRange", "min", "2000-02-28", "max", "2000-03-01");
        List<String> days = LocalDate.of(2000, 1, 1)
                .datesUntil(LocalDate.of(2001, 1, 1))
                .map(day -> day + " 10:20:30+02")
                .toList();
        assertThat(range.assertChangesButKeeps(days, text -> text.substring(10)).stream()
                        .map(text -> text.substring(0, 10)))
                .containsOnly("2000-02-28", "2000-02-29", "2000-03-01");
        range.assertRejects("2001-02-30");
    }

    @ParameterizedTest
    @CsvSource({"month, 1", "quarter, 3", "year, 12", "decade, 120"})
    void aDateStaysInItsPeriodAndChanges(String period, int months) {
        List<String> days = Stream.of(LocalDate.of(1, 1, 1), LocalDate.of(1999, 6, 1), LocalDate.of(9998, 11, 1))
                .flatMap(first -> first.datesUntil(first.plusDays(426)))
                .map(LocalDate::toString)
                .toList();
        Column.with("DateBucket", "period", period).assertChangesButKeeps(days, text -> {
            LocalDate date = LocalDate.parse(text);
            return (date.getYear() * 12 + date.getMonthValue() - 1) / months;
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                                    | 1987-08-19T13:14:15.678+05:30 | 1987-07-01T00:00:00.000+05:30
                                    | 1987-08-19                    | 1987-07-01
            d MMM yyyy h:mm a       | 19 Aug 1987 3:14 PM           | 1 Jul 1987 12:00 AM
            dd/MM/yyyy HH:mm:ss.SSS | 19/08/1987 13:14:15.678       | 01/07/1987 00:00:00.000
            """)
    void roundingADateDropsItsTime(String format, String value, String rounded) {
        Mask mask = Algorithms.resolve("DateBucket", Map.of("period", "quarter", "write", "first"), format);
        assertThat(new Column(mask, Shape.of(ValueKind.TEXT)).apply(value)).isEqualTo(rounded);
    }
}
