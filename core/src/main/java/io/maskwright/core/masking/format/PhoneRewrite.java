package io.maskwright.core.masking.format;

import io.maskwright.core.masking.cipher.Derangement;
import io.maskwright.core.masking.format.Fields.Field;
import io.maskwright.core.masking.text.Ascii;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A phone number. The prefixes are kept and the national number is masked without regard to them, so its national and
 * international spellings mask alike. Its first digits stay in their part, or the result would parse differently.
 */
public final class PhoneRewrite extends DigitRewrite {
    private static final int MIN_DIGITS = 4;
    private static final int NANP_LOCAL = 7;
    private static final int NANP_NATIONAL = 10;
    private static final List<String> EXTENSION_MARKS = List.of("extension", "extn", "ext", "x", "#");
    private static final Partition COUNTRY_CODE_LENGTHS = new Partition(100, PhoneRewrite::countryCodeLength);

    private static final Partition EXCHANGES = new Partition(1000, PhoneRewrite::partOfCode);
    private static final Partition AREAS =
            new Partition(1000, code -> code >= 200 && code / 10 % 10 == 9 ? 4 : partOfCode(code));
    private static final Partition FIRST_DIGITS = new Partition(10, digit -> Math.min(digit, 1));
    /** Before ten more digits, a 1 would be read as the North American trunk prefix. */
    private static final Partition FIRST_OF_ELEVEN = new Partition(10, digit -> Math.min(digit, 2));

    private final Fields fields = new Fields(this);
    private final @Nullable NumberingPlan plan;
    private int markedExtension = -1;
    private int nationalStart;
    private int exchangeStart;
    private int lineStart;
    private int extensionStart;
    private int extensionTicket;

    public PhoneRewrite(Derangement derangement) {
        this(derangement, null);
    }

    /** Without a plan, numbers of 7, 10 and 11 digits are read as North American. */
    public PhoneRewrite(Derangement derangement, @Nullable NumberingPlan plan) {
        super(derangement);
        this.plan = plan;
    }

    @Override
    void begin() {
        markedExtension = -1;
    }

    @Override
    int separatorLength(byte[] text, int at, int to) {
        return switch (text[at]) {
            case '(', ')', '+', ',', ';', ':', '=' -> 1;
            case 'e', 'E', 'x', 'X', '#' -> extensionMarkLength(text, at, to);
            default -> super.separatorLength(text, at, to);
        };
    }

    @Override
    boolean accept(byte[] text, int from, int to) {
        // Digits beyond the longest number, as in a field that holds two, are masked like an extension.
        extensionStart = Math.min(MAX_RUN, markedExtension < 0 ? count : markedExtension);
        if (extensionStart < MIN_DIGITS || count - extensionStart > MAX_RUN) {
            return false;
        }
        int at = countryCodeEnd(hasPlus(text, from));
        if (digits[at] == '0') {
            at++;
        }
        nationalStart = plan == null && extensionStart - at == NANP_NATIONAL + 1 && digits[at] == '1' ? at + 1 : at;
        return true;
    }

    @Override
    public void submit() {
        int length = extensionStart - nationalStart;
        if (plan != null) {
            lineStart = nationalStart + 2;
            exchangeStart = lineStart;
            fields.first().set(plan.kinds(), number(nationalStart, lineStart));
            fields.second().set(Field.NONE, 0);
        } else if (length == NANP_NATIONAL || length == NANP_LOCAL) {
            lineStart = extensionStart - 4;
            exchangeStart = lineStart - 3;
            fields.first().set(length == NANP_LOCAL ? Field.NONE : AREAS, number(nationalStart, exchangeStart));
            fields.second().set(EXCHANGES, number(exchangeStart, lineStart));
        } else {
            lineStart = nationalStart + 1;
            exchangeStart = lineStart;
            Partition firstDigits = length == NANP_NATIONAL + 1 ? FIRST_OF_ELEVEN : FIRST_DIGITS;
            fields.first().set(firstDigits, number(nationalStart, lineStart));
            fields.second().set(Field.NONE, 0);
        }
        fields.submit(length, number(lineStart, extensionStart), 0, powerOfTen(extensionStart - lineStart));
        if (count > extensionStart) {
            // The high bit keeps these tweaks apart from those of the fields.
            long tweak = (1L << 62) | number(nationalStart, extensionStart);
            extensionTicket = permute(powerOfTen(count - extensionStart), tweak, number(extensionStart, count));
        }
    }

    @Override
    void replaceDigits() {
        setNumber(lineStart, extensionStart, fields.collect());
        setNumber(nationalStart, exchangeStart, fields.first().value());
        setNumber(exchangeStart, lineStart, fields.second().value());
        if (count > extensionStart) {
            setNumber(extensionStart, count, permuted(extensionTicket));
        }
    }

    private int extensionMarkLength(byte[] text, int at, int to) {
        for (String mark : EXTENSION_MARKS) {
            if (markedExtension < 0 && Ascii.startsWith(text, at, to, mark)) {
                markedExtension = count;
                return mark.length();
            }
        }
        return 0;
    }

    private static boolean hasPlus(byte[] text, int from) {
        for (int at = from; !Ascii.isDigit(text[at]); at++) {
            if (text[at] == '+') {
                return true;
            }
        }
        return false;
    }

    /** A number too short to be international has no country code, or little of it would be left to mask. */
    private int countryCodeEnd(boolean plus) {
        int start = plus ? 0 : 2;
        boolean international = (plus || number(0, 2) == 0) && extensionStart - start >= NANP_LOCAL;
        return international ? start + COUNTRY_CODE_LENGTHS.part((int) number(start, start + 2)) : 0;
    }

    /** Codes 1 and 7 have one digit, those listed have two, and the rest have three (ITU-T E.164). */
    private static int countryCodeLength(int firstTwoDigits) {
        if (firstTwoDigits / 10 == 1 || firstTwoDigits / 10 == 7) {
            return 1;
        }
        return switch (firstTwoDigits) {
            case 20, 27, 30, 31, 32, 33, 34, 36, 39, 40, 41, 43, 44, 45, 46, 47, 48, 49 -> 2;
            case 51, 52, 53, 54, 55, 56, 57, 58, 60, 61, 62, 63, 64, 65, 66 -> 2;
            case 81, 82, 84, 86, 90, 91, 92, 93, 94, 95, 98 -> 2;
            default -> 3;
        };
    }

    /** A North American area or exchange code is valid unless it starts with 0 or 1 or ends in 11. */
    private static int partOfCode(int code) {
        if (code < 200) {
            return code / 100;
        }
        return code % 100 == 11 ? 2 : 3;
    }
}
