package io.maskwright.core.masking.row;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.core.masking.Masker;
import io.maskwright.core.masking.RowContext;
import io.maskwright.core.masking.cipher.Keys;
import io.maskwright.core.masking.cipher.SipHash;
import io.maskwright.core.masking.inside.OneValue;
import io.maskwright.core.masking.inside.Prose;
import io.maskwright.core.masking.inside.TextMasker;
import java.util.regex.Pattern;

/** Makes a full name or an email address from the masked names of its row. */
public final class PersonMasker extends TextMasker {
    public static final String FIRST = "first_name";
    public static final String LAST = "last_name";
    public static final String FULL = "full_name";
    public static final String EMAIL = "email";

    private static final String TOKEN_CHARACTERS = "0123456789bcdfghjkmnpqrstvwxyzle";
    private static final int TOKEN_LENGTH = 12;
    private static final Pattern NOT_IN_MAILBOX = Pattern.compile("[^a-z]+");

    private final boolean email;
    private final OneValue alone;
    private final SipHash hash;

    /** @param alone masks the column where the row has no names, or they would not fit */
    public PersonMasker(boolean email, Masker alone, Keys keys, int maxLength) {
        super(maxLength);
        this.email = email;
        this.alone = new OneValue(alone);
        hash = keys.hash("token");
    }

    @Override
    protected String mask(String text, RowContext rows, int index) {
        String first = rows.masked(FIRST, index);
        String last = rows.masked(LAST, index);
        String composed = email ? address(text, first, last, rows.masked(FULL, index)) : fullName(text, first, last);
        return composed.isEmpty() || !fits(composed) || composed.equalsIgnoreCase(text.strip())
                ? alone.mask(text)
                : composed;
    }

    private static String fullName(String source, String first, String last) {
        if (first.isEmpty() || last.isEmpty()) {
            return "";
        }
        return Prose.inCaseOf(source, source.contains(",") ? last + ", " + first : first + " " + last);
    }

    private String address(String source, String first, String last, String full) {
        String[] halves = full.split(",", 2);
        String name = !(first.isEmpty() || last.isEmpty()) || full.isEmpty()
                ? first + " " + last
                : halves.length == 2 ? halves[1] + " " + halves[0] : full;
        StringBuilder address = new StringBuilder();
        for (String part : Prose.fold(name).split(" ", 0)) {
            String letters = NOT_IN_MAILBOX.matcher(part).replaceAll("");
            address.append(letters).append(letters.isEmpty() ? "" : ".");
        }
        if (address.isEmpty()) {
            return "";
        }
        // The exact spelling is hashed, so that addresses which differ only in case still differ.
        byte[] bytes = source.getBytes(UTF_8);
        long bits = hash.hash(bytes, 0, bytes.length);
        for (int at = 0; at < TOKEN_LENGTH; at++) {
            address.append(TOKEN_CHARACTERS.charAt((int) (bits >>> (5 * at)) & 31));
        }
        return address.append("@example.com").toString();
    }
}
