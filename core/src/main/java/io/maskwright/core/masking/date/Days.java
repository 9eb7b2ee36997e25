package io.maskwright.core.masking.date;

import java.time.LocalDate;
import java.time.Month;
import java.time.chrono.IsoChronology;

/** Numbers the days of the years 1 to 9999, from 0. */
final class Days {
    static final int NONE = -1;
    static final int COUNT = 3_652_059;

    private static final int BEFORE_1970 = 719_162;

    private Days() {}

    /** The date's number, or {@link #NONE} if there is no such date. */
    static int of(int year, int month, int day) {
        boolean exists = year >= 1
                && year <= 9999
                && month >= 1
                && month <= 12
                && day >= 1
                && (day <= 28 || day <= Month.of(month).length(IsoChronology.INSTANCE.isLeapYear(year)));
        return exists ? of(LocalDate.of(year, month, day)) : NONE;
    }

    static int of(LocalDate date) {
        return (int) date.toEpochDay() + BEFORE_1970;
    }

    static LocalDate date(int number) {
        return LocalDate.ofEpochDay((long) number - BEFORE_1970);
    }
}
