package io.maskwright.core.masking.date;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.maskwright.core.masking.date.DateFormat.Field;
import io.maskwright.core.masking.date.DateFormat.Part;
import io.maskwright.core.masking.text.FoldedText;
import io.maskwright.core.masking.text.TextBuffer;
import java.time.LocalDate;
import java.util.List;

/** Dates in a {@link DateFormat}. Names are English and keep their case; all but the date is copied as spelled. */
final class FormattedSpelling implements Spelling {
    /** Two digits mean a year from 1950 to 2049, as in X.509. A sliding window would change outputs over time. */
    private static final int FIRST_SHORT_YEAR = 1950;

    private static final Names MONTHS =
            new Names("January February March April May June July August September October November December");
    private static final Names WEEKDAYS = new Names("Monday Tuesday Wednesday Thursday Friday Saturday Sunday");

    private final List<Part> parts;
    private final int[] starts;
    private final Cursor cursor = new Cursor();
    private final FoldedText name = FoldedText.simple();
    private int year;
    private int month;
    private int dayOfMonth;
    private int weekday;

    FormattedSpelling(DateFormat format) {
        parts = format.parts();
        starts = new int[parts.size() + 1];
    }

    @Override
    public int read(byte[] bytes, int start, int end) {
        cursor.open(bytes, start, end);
        weekday = 0;
        for (int i = 0; i < parts.size(); i++) {
            starts[i] = cursor.position();
            if (!take(parts.get(i))) {
                return Days.NONE;
            }
        }
        starts[parts.size()] = end;
        int day = cursor.atEnd() ? Days.of(year, month, dayOfMonth) : Days.NONE;
        return weekday == 0 || weekday == weekdayOf(day) ? day : Days.NONE;
    }

    @Override
    public boolean write(int day, TextBuffer out) {
        return write(day, false, out);
    }

    @Override
    public boolean writeMidnight(int day, TextBuffer out) {
        return write(day, true, out);
    }

    private boolean write(int day, boolean midnight, TextBuffer out) {
        LocalDate date = Days.date(day);
        boolean readsBack = true;
        for (int i = 0; i < parts.size(); i++) {
            Part part = parts.get(i);
            switch (part.field()) {
                case YEAR -> {
                    int written = part.width() == 2 ? date.getYear() % 100 : date.getYear();
                    out.appendNumber(written, part.minLength());
                    readsBack = fullYear(part, written) == date.getYear();
                }
                case MONTH -> out.appendNumber(date.getMonthValue(), part.width());
                case DAY -> out.appendNumber(date.getDayOfMonth(), part.width());
                case MONTH_NAME -> appendName(MONTHS, date.getMonthValue(), i, out);
                case WEEKDAY -> appendName(WEEKDAYS, weekdayOf(day), i, out);
                default -> appendTime(i, midnight, out);
            }
        }
        return readsBack;
    }

    private void appendTime(int partIndex, boolean midnight, TextBuffer out) {
        Part part = parts.get(partIndex);
        if (midnight && part.field() == Field.HALF_DAY) {
            out.append("AM".getBytes(US_ASCII));
        } else if (midnight && part.isNumber()) {
            // The clocks that count from 1 call midnight 12 and 24.
            out.appendNumber(part.codePoint() == 'h' ? 12 : part.codePoint() == 'k' ? 24 : 0, part.minLength());
        } else {
            out.append(cursor.bytes(), starts[partIndex], starts[partIndex + 1]);
        }
    }

    private boolean take(Part part) {
        int number = part.isNumber() ? cursor.number(part.minLength(), part.maxDigits()) : 0;
        if (number == Cursor.NO_NUMBER) {
            return false;
        }
        switch (part.field()) {
            case YEAR -> year = fullYear(part, number);
            case MONTH -> month = number;
            case DAY -> dayOfMonth = number;
            case MONTH_NAME -> month = MONTHS.take(cursor, part);
            case WEEKDAY -> weekday = WEEKDAYS.take(cursor, part);
            default -> {
                return takeKept(part, number);
            }
        }
        return true;
    }

    private boolean takeKept(Part part, int number) {
        return switch (part.field()) {
            case HOUR -> number <= (part.codePoint() == 'h' || part.codePoint() == 'K' ? 12 : 24);
            case MINUTE_OR_SECOND -> number <= (part.codePoint() == 's' ? 60 : 59);
            case HALF_DAY -> cursor.takeWord("AM") || cursor.takeWord("PM");
            case ZONE -> cursor.takeZone();
            default -> part.field() == Field.FRACTION || cursor.take(part.codePoint());
        };
    }

    private void appendName(Names names, int number, int partIndex, TextBuffer out) {
        int begin = out.length();
        names.append(number, parts.get(partIndex), out);
        name.read(cursor.bytes(), starts[partIndex], starts[partIndex + 1]);
        name.letterCase().apply(out, begin);
    }

    private static int fullYear(Part part, int written) {
        return part.width() == 2 ? FIRST_SHORT_YEAR + Math.floorMod(written - FIRST_SHORT_YEAR, 100) : written;
    }

    /** The calendar begins on a Monday. */
    private static int weekdayOf(int day) {
        return day % 7 + 1;
    }

    /** Names numbered from 1, in full for four pattern letters and else cut to three characters. */
    private static final class Names {
        private final List<String> full;
        private final List<String> abbreviated;

        Names(String spaced) {
            full = List.of(spaced.split(" "));
            abbreviated = full.stream().map(name -> name.substring(0, 3)).toList();
        }

        int take(Cursor cursor, Part part) {
            for (int i = 0; i < full.size(); i++) {
                if (cursor.takeWord(spelled(part).get(i))) {
                    return i + 1;
                }
            }
            return Cursor.NO_NUMBER;
        }

        void append(int number, Part part, TextBuffer out) {
            out.append(spelled(part).get(number - 1).getBytes(US_ASCII));
        }

        private List<String> spelled(Part part) {
            return part.width() == 4 ? full : abbreviated;
        }
    }
}
