package io.maskwright.core.masking;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.schema.ValueKind;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DateShiftTest {
    private final Column iso = Column.of("DateShift");

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 30, 365, 36_500})
    void movesEveryDateOneToOneWithinTheLimitAndTheCalendar(int days) {
        List<LocalDate> dates = Stream.of(years(1, 3), years(1990, 2010), years(9997, 9999))
                .flatMap(List::stream)
                .toList();
        List<LocalDate> shifted = shift(days, dates);
        assertThat(new HashSet<>(shifted).size()).isEqualTo(dates.size());
        assertThat(shifted).allMatch(date -> date.getYear() >= 1 && date.getYear() <= 9999);
        assertThat(distances(dates, shifted)).allMatch(distance -> distance >= 1 && distance <= days);
    }

    @Test
    void aLimitOfOneDayMovesEvenTheEndsOfTheCalendar() {
        List<LocalDate> dates =
                Stream.of(years(1, 1), years(9999, 9999)).flatMap(List::stream).toList();
        assertThat(distances(dates, shift(1, dates))).containsOnly(1L);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                " 23:59:59",
                "T08:30",
                " 00:00:00.123456+05:45",
                "T12:00:00Z",
                " 24:00:00-08",
                " 01:02:03+00:19:32",
                " 01:02:03 UTC"
            })
    void keepsTheTimeAsSpelled(String time) {
        assertThat(iso.apply("2024-02-29" + time)).isEqualTo(iso.apply("2024-02-29") + time);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "dd/MM/yyyy",
                "M/d/yy",
                "yyyyMMdd",
                "EEEE, MMMM d, uuuu",
                "dd-MMM-yy hh:mm a",
                "yyyy-MM-dd'T'HH:mm:ss.SSS'Z'",
                "yyyy年M月d日",
                "d 'o''' MMM yyyy HH:mmXXX"
            })
    void givesTheSameDateInAnyFormat(String pattern) {
        DateTimeFormatter formatter = DateTimeFormatter.ofPattern(pattern, Locale.US);
        Function<LocalDate, String> spell =
                date -> formatter.format(date.atTime(17, 5).atOffset(java.time.ZoneOffset.ofHours(2)));
        List<LocalDate> dates = years(1999, 2001);
        assertThat(formatted(pattern).apply(dates.stream().map(spell).toList()))
                .isEqualTo(shift(365, dates).stream().map(spell).toList());
    }

    @Test
    void namesKeepTheirCaseAndTypedColumnsIgnoreTheFormat() {
        Column column = formatted("dd-MMM-yyyy");
        assertThat(column.apply("05-MAR-2001"))
                .isEqualTo(column.apply("05-Mar-2001").toUpperCase(Locale.ROOT));
        assertThat(column.ofKind(ValueKind.DATE).apply("2001-03-05")).isEqualTo(iso.apply("2001-03-05"));
    }

    @Test
    void staysOneToOneAcrossTheCenturyOfShortYearsAndInNarrowColumns() {
        List<String> dates = years(1950, 2049).stream()
                .map(DateTimeFormatter.ofPattern("M/d/yy", Locale.US)::format)
                .toList();
        formatted("M/d/yy")
                .ofLength(7)
                .assertOneToOne(
                        dates.stream().filter(date -> date.length() <= 7).toList(), date -> date.length() <= 7);
    }

    @Test
    void keepsInfinity() {
        assertThat(iso.apply(List.of("infinity", "-infinity"))).containsExactly("infinity", "-infinity");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "n/a, ask Eve",
                "2023-02-29",
                "2024-2-9",
                "0000-00-00",
                "0044-03-15 BC",
                "0044-03-15 12:00:00+00 BC",
                "12024-01-01",
                "2024-01-01 Eve",
                "2024-01-01 12:00 Eve",
                "2024-01-01 12:61",
                "2024-01-01 12:00:00.2125550134",
                "1616898600"
            })
    void rejectsWhatIsNotAnIsoDate(String value) {
        iso.assertRejects(value);
    }

    @ParameterizedTest
    @CsvSource({
        "dd/MM/yyyy, 31/04/2020",
        "dd/MM/yyyy, 1/4/2020",
        "dd/MM/yyyy, 01/04/20",
        "dd/MM/yyyy, 01/04/2020 Eve",
        "d MMM yyyy, 1 Eve 2020",
        "EEE d/M/yyyy, Mon 1/4/2020",
        "d/M/yy HH, 1/4/20 25"
    })
    void parsesAFormatStrictly(String pattern, String value) {
        formatted(pattern).assertRejects(value);
    }

    private static Column formatted(String pattern) {
        return new Column(Algorithms.resolve("DateShift", Map.of(), pattern), Shape.of(ValueKind.TEXT));
    }

    private static List<LocalDate> years(int first, int last) {
        return LocalDate.of(first, 1, 1)
                .datesUntil(LocalDate.of(last + 1, 1, 1))
                .toList();
    }

    private static List<LocalDate> shift(int days, List<LocalDate> dates) {
        Column column =
                new Column(Algorithms.resolve("DateShift", Map.of("days", "" + days), null), Shape.of(ValueKind.DATE));
        return column.apply(dates.stream().map(LocalDate::toString).toList()).stream()
                .map(LocalDate::parse)
                .toList();
    }

    private static LongStream distances(List<LocalDate> from, List<LocalDate> to) {
        return IntStream.range(0, from.size())
                .mapToLong(i -> Math.abs(ChronoUnit.DAYS.between(from.get(i), to.get(i))));
    }
}
