package io.maskwright.core.masking.substitute;

import io.maskwright.core.masking.cipher.Hkdf;
import io.maskwright.core.masking.cipher.Keys;
import io.maskwright.core.masking.text.FoldedText;
import io.maskwright.core.masking.text.TextBuffer;
import javax.crypto.Mac;

/** The first hex digits of the HMAC-SHA256 of a value, whose case is carried over as an email's is. */
public final class HashSubstitution implements Substitution {
    private static final String HEX = "0123456789abcdef";
    private static final int MOST_LETTERS = 63;

    private final FoldedText input = FoldedText.simple();
    private final Mac mac;
    private final CasePattern casePattern;
    private final int length;

    /** The length is at most 64. */
    public HashSubstitution(Keys keys, int length) {
        mac = Hkdf.hmac(keys.forUse("hmac"));
        casePattern = new CasePattern(keys.hash("case"));
        this.length = length;
    }

    @Override
    public boolean write(byte[] bytes, int start, int end, TextBuffer out) {
        input.read(bytes, start, end);
        byte[] digest = input.toBytes();
        int letters;
        // Only in the narrowest columns are there few enough hashes for one to be the value.
        do {
            digest = mac.doFinal(digest);
            letters = spell(digest, out);
        } while (input.resembles(out, 0));
        if (!input.isPlain() && letters >= 2 && letters <= MOST_LETTERS) {
            casePattern.transfer(bytes, start, end, out);
        }
        return true;
    }

    /** Returns how many of the digits are letters. */
    private int spell(byte[] digest, TextBuffer out) {
        out.truncate(0);
        out.reserve(length);
        byte[] text = out.bytes();
        int letters = 0;
        for (int at = 0; at < length; at++) {
            int digit = (digest[at / 2] >> (at % 2 == 0 ? 4 : 0)) & 15;
            text[at] = (byte) HEX.charAt(digit);
            letters += digit / 10;
        }
        return letters;
    }
}
