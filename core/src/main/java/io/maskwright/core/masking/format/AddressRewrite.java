package io.maskwright.core.masking.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.maskwright.core.masking.cipher.SymbolCipher;
import io.maskwright.core.masking.text.Ascii;
import java.util.HexFormat;
import java.util.regex.Pattern;

/**
 * A network address. Each part keeps its number of digits, so the result is valid, fits as before, and is in canonical
 * form if the value was.
 */
public final class AddressRewrite extends SymbolRewrite {
    private static final String OCTET = "(?:25[0-5]|2[0-4]\\d|[01]?\\d?\\d)";
    private static final String IPV4 = OCTET + "(?:\\." + OCTET + "){3}";
    private static final Pattern IP = Pattern.compile("(?:" + IPV4 + "|::[fF]{4}:" + IPV4
            + "|(?=[^/]*::|(?:\\w+:){7})(?!.*:::|.*::.*::)\\p{XDigit}{0,4}(?::\\p{XDigit}{0,4}){2,7})(?:/\\d{1,3})?");
    private static final Pattern MAC =
            Pattern.compile("\\p{XDigit}{2}(?:[-:. ]?\\p{XDigit}{2}){5}(?:(?:[-:. ]?\\p{XDigit}{2}){2})?");
    private static final int HEX = 16;

    private final boolean hardware;
    private String text = "";
    private boolean upper;

    private AddressRewrite(SymbolCipher cipher, boolean hardware) {
        super(cipher);
        this.hardware = hardware;
    }

    public static Rewrite ip(SymbolCipher cipher) {
        return new AddressRewrite(cipher, false);
    }

    public static Rewrite mac(SymbolCipher cipher) {
        return new AddressRewrite(cipher, true);
    }

    public static boolean isIp(String text) {
        return IP.matcher(text).matches();
    }

    @Override
    boolean accept() {
        text = new String(bytes, start, end - start, ISO_8859_1);
        upper = false;
        for (int at = start; at < end; at++) {
            upper |= Ascii.isUpper(bytes[at]);
        }
        // The usual forms are told by hand, since the expressions cost more than the cipher.
        return (hardware ? isSixPairs() : isFourOctets())
                || (hardware ? MAC : IP).matcher(text).matches();
    }

    private boolean isFourOctets() {
        int at = start;
        for (int octet = 0; octet < 4; octet++) {
            int next = Ascii.skipDigits(bytes, at, end);
            boolean closed = octet == 3 ? next == end : next < end && bytes[next] == '.';
            if (!closed || next == at || next - at > 3 || Ascii.number(bytes, at, next) > 255) {
                return false;
            }
            at = next + 1;
        }
        return true;
    }

    private boolean isSixPairs() {
        boolean pairs = end - start == "00:00:00:00:00:00".length();
        for (int at = start; pairs && at < end; at++) {
            pairs = (at - start) % 3 == 2 ? bytes[at] == ':' || bytes[at] == '-' : HexFormat.isHexDigit(bytes[at]);
        }
        return pairs;
    }

    @Override
    void walk() {
        int last = text.indexOf('/') < 0 ? end : start + text.indexOf('/');
        if (text.indexOf('.') > 0 && !hardware) {
            for (int at = start + text.lastIndexOf(':') + 1; at < last; at++) {
                at = exchangeOctet(at, Ascii.skipDigits(bytes, at, last));
            }
            return;
        }
        boolean leading = !hardware;
        for (int at = start; at < last; at++) {
            int digit = Character.digit(bytes[at], HEX);
            if (digit < 0) {
                leading = !hardware;
            } else if (digit > 0 || !leading) {
                int lowest = leading ? 1 : 0;
                int code = Character.forDigit(lowest + exchange(lowest, digit - lowest, HEX - lowest), HEX);
                bytes[at] = (byte) (upper ? Ascii.toUpper(code) : code);
                leading = false;
            }
        }
    }

    private int exchangeOctet(int from, int to) {
        int octet = (int) Ascii.number(bytes, from, to);
        int lowest = octet < 10 ? 0 : octet < 100 ? 10 : 100;
        int limit = octet < 10 ? 10 : octet < 100 ? 100 : 256;
        Ascii.setNumber(bytes, from, to, lowest + exchange(lowest, octet - lowest, limit - lowest));
        return to;
    }
}
