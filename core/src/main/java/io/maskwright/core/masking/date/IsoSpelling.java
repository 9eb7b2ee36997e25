package io.maskwright.core.masking.date;

import io.maskwright.core.masking.text.Ascii;
import io.maskwright.core.masking.text.TextBuffer;
import java.time.LocalDate;

/** yyyy-MM-dd, then perhaps a time and a zone. These are copied, so they are checked: nothing else may pass as one. */
final class IsoSpelling implements Spelling {
    static final int DATE_LENGTH = 10;

    private final Cursor cursor = new Cursor();
    private int valueStart;

    @Override
    public int read(byte[] bytes, int start, int end) {
        valueStart = start;
        cursor.open(bytes, start, end);
        int year = cursor.number(4, 4);
        int month = cursor.take('-') ? cursor.number(2, 2) : Cursor.NO_NUMBER;
        int day = cursor.take('-') ? cursor.number(2, 2) : Cursor.NO_NUMBER;
        return cursor.atEnd() || (takeTime() && cursor.atEnd()) ? Days.of(year, month, day) : Days.NONE;
    }

    @Override
    public boolean write(int day, TextBuffer out) {
        int at = out.length();
        out.append(cursor.bytes(), valueStart, cursor.end());
        LocalDate date = Days.date(day);
        Ascii.setNumber(out.bytes(), at, at + 4, date.getYear());
        Ascii.setNumber(out.bytes(), at + 5, at + 7, date.getMonthValue());
        Ascii.setNumber(out.bytes(), at + 8, at + DATE_LENGTH, date.getDayOfMonth());
        return true;
    }

    @Override
    public boolean writeMidnight(int day, TextBuffer out) {
        int at = out.length() + DATE_LENGTH + 1;
        write(day, out);
        byte[] text = out.bytes();
        for (; at < out.length() && (Ascii.isDigit(text[at]) || ":.,".indexOf(text[at]) >= 0); at++) {
            text[at] = Ascii.isDigit(text[at]) ? (byte) '0' : text[at];
        }
        return true;
    }

    private boolean takeTime() {
        boolean separated = cursor.take(' ') || cursor.takeWord("T");
        if (!(separated && cursor.takeTwoDigits(24) && cursor.take(':') && cursor.takeTwoDigits(59))) {
            return false;
        }
        if (cursor.take(':') && !takeSeconds()) {
            return false;
        }
        boolean spaced = cursor.take(' ');
        return (!spaced && cursor.atEnd()) || cursor.takeZone();
    }

    private boolean takeSeconds() {
        return cursor.takeTwoDigits(60)
                && (!(cursor.take('.') || cursor.take(',')) || cursor.number(1, 9) != Cursor.NO_NUMBER);
    }
}
