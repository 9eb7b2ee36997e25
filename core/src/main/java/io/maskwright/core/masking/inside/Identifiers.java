package io.maskwright.core.masking.inside;

import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.masking.NonConformantValue;
import io.maskwright.core.masking.Shape;
import io.maskwright.core.masking.format.Luhn;
import io.maskwright.core.masking.text.Ascii;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds emails, numbers and codes in text, and masks each as it would be in a column of its own. */
final class Identifiers {
    private static final String END = "(?![\\p{L}\\p{N}]|[-./:]\\p{N})";
    private static final String LOCAL = "[\\p{L}\\p{N}\\p{M}][\\p{L}\\p{N}\\p{M}._%+'-]{0,127}+";
    private static final String LABEL = "[\\p{L}\\p{N}][\\p{L}\\p{N}-]{0,127}+";
    private static final int SHORTEST_CODE = 4;
    private static final int SHORTEST_PHONE = 7;
    private static final int LONGEST_PHONE = 18;
    private static final int LONGEST_REMEMBERED = 16;
    private static final int MOST_REMEMBERED = 1024;

    /** What a text must hold for a kind to be worth trying. */
    enum Sign {
        AT,
        LINK,
        DIGIT
    }

    /** The first that matches wins. Every repetition is bounded or possessive, so a search takes linear time. */
    private enum Kind {
        EMAIL(Sign.AT, "Email", LOCAL + "@" + LABEL + "(?:\\." + LABEL + "){0,8}+"),
        HANDLE(Sign.AT, "Scramble", "@[\\p{L}\\p{N}_]{2,}+"),
        LINK(Sign.LINK, "Scramble", "(?<=://|www\\.)[^\\s<>\"]{0,2000}[\\p{L}\\p{N}]"),
        IBAN(Sign.DIGIT, "Iban", "[A-Z]{2}\\d\\d(?:[A-Z\\d]{11,30}+|(?: [A-Z\\d]{4}){2,7}(?: \\d{1,3})?)" + END),
        CARD(
                Sign.DIGIT,
                "CreditCard",
                "(?:[2-6]\\d{12,18}+|\\d{4}([ -])(?:\\d{4}\\1\\d{4}\\1\\d{4}|\\d{6}\\1\\d{4,5}))" + END),
        SSN(Sign.DIGIT, "Ssn", "\\d{3}([ -])\\d\\d\\1\\d{4}" + END),
        ADDRESS(Sign.DIGIT, "IpAddress", "\\d{1,3}(?:\\.\\d{1,3}){3}" + END),
        DATE(Sign.DIGIT, "DateShift", "[12]\\d{3}-[01]\\d-[0-3]\\d(?!\\d)"),
        OTHER_DATE(Sign.DIGIT, "Scramble", "\\d\\d?([./-])\\d\\d?\\1\\d\\d(?:\\d\\d)?" + END),
        PHONE(
                Sign.DIGIT,
                "Phone",
                "(?:\\+\\d{1,3}(?:[ .-]?\\(?\\d{1,12}+\\)?){1,6}+|(?:\\(\\d{3}\\) ?|(?:1-)?\\d{3}[.-])\\d{3}[.-]\\d{4})"
                        + END),
        LOCAL_PHONE(Sign.DIGIT, "Phone", "(?:\\(\\d{2,5}\\) ?)?\\d{2,12}+(?:[ ./-]\\d{2,10}+){0,5}" + END),
        CODE(Sign.DIGIT, "Scramble", "[A-Za-z\\d]{1,64}+(?:[-_/.:][A-Za-z\\d]{1,64}+){0,8}+");

        private final Sign sign;
        private final String algorithm;

        @SuppressWarnings("ImmutableEnumChecker") // A pattern is immutable.
        private final Pattern pattern;

        Kind(Sign sign, String algorithm, String pattern) {
            this.sign = sign;
            this.algorithm = algorithm;
            this.pattern = Pattern.compile(pattern);
        }
    }

    private static final Set<Kind> CERTAIN = EnumSet.of(Kind.EMAIL, Kind.IBAN, Kind.CARD, Kind.SSN, Kind.PHONE);

    record Found(int end, String masked) {}

    private record Finder(Kind kind, Matcher matcher, OneValue masker) {}

    private final List<Finder> finders = new ArrayList<>();
    private final OneValue scramble;

    /** Documents repeat their short values, and a short value takes the cipher the most rounds. */
    private final Map<String, String> scrambled = new HashMap<>();

    private final Spare spare;
    private String text = "";
    private boolean anyAt;

    Identifiers(MaskingKey key, Shape shape, String locale, Spare spare) {
        this.spare = spare;
        scramble = OneValue.of("Scramble", Map.of(), key, shape);
        Map<String, OneValue> maskers = new HashMap<>(Map.of("Scramble", scramble));
        for (Kind kind : spare == Spare.UNCERTAIN ? CERTAIN : EnumSet.allOf(Kind.class)) {
            finders.add(new Finder(
                    kind,
                    kind.pattern.matcher("").useTransparentBounds(true),
                    maskers.computeIfAbsent(
                            kind.algorithm,
                            name -> OneValue.of(
                                    name, name.equals("Phone") ? Map.of("locale", locale) : Map.of(), key, shape))));
        }
    }

    void read(String next) {
        text = next;
        anyAt = next.indexOf('@') >= 0;
        finders.forEach(finder -> finder.matcher().reset(next));
    }

    String scramble(String value) {
        if (value.length() > LONGEST_REMEMBERED) {
            return scramble.mask(value);
        }
        if (scrambled.size() == MOST_REMEMBERED) {
            scrambled.clear();
        }
        return scrambled.computeIfAbsent(value, scramble::mask);
    }

    /** The identifier that starts at a position. */
    @Nullable
    Found at(int start) {
        char first = text.charAt(start);
        if (!Prose.isWordPart(text.codePointAt(start)) && first != '+' && first != '(' && first != '@') {
            return null;
        }
        int signs = signs(start);
        for (int index = 0; signs != 0 && index < finders.size(); index++) {
            Finder finder = finders.get(index);
            if ((signs & bit(finder.kind().sign)) != 0
                    && finder.matcher().region(start, text.length()).lookingAt()
                    && counts(finder.kind(), finder.matcher().group())) {
                return new Found(
                        finder.matcher().end(), mask(finder, finder.matcher().group()));
            }
        }
        return null;
    }

    /** A glance at the next characters spares most words the patterns. */
    private int signs(int start) {
        int signs = text.startsWith("://", start - 3) || text.startsWith("www.", start - 4) ? bit(Sign.LINK) : 0;
        int limit = Math.min(text.length(), start + (anyAt ? 130 : 66));
        for (int at = start; at < limit && text.charAt(at) > ' '; at++) {
            char code = text.charAt(at);
            signs |= code == '@' ? bit(Sign.AT) : Ascii.isDigit(code) ? bit(Sign.DIGIT) : 0;
        }
        return signs;
    }

    private static int bit(Sign sign) {
        return switch (sign) {
            case AT -> 1;
            case LINK -> 2;
            case DIGIT -> 4;
        };
    }

    private boolean counts(Kind kind, String found) {
        long digits = found.chars().filter(Ascii::isDigit).count();
        return switch (kind) {
            case PHONE -> digits >= SHORTEST_PHONE && digits <= LONGEST_PHONE;
            // Bare digits are more often an identifier, which a column would have scrambled.
            case LOCAL_PHONE ->
                digits >= SHORTEST_PHONE
                        && (digits < found.length()
                                ? !found.matches("\\d+\\.\\d+")
                                : found.startsWith("0") || digits == 10);
            case CARD -> spare != Spare.UNCERTAIN || Luhn.passes(found);
            case IBAN -> digits >= 2 * SHORTEST_CODE;
            case CODE ->
                spare == Spare.UNRECOGNIZED
                        ? digits >= SHORTEST_CODE
                                && !found.matches("(?:19|20)\\d\\d|\\d{1,4}\\.\\d\\d?|\\d\\d:\\d\\d(?::\\d\\d)?")
                        : digits > 0 && (spare == Spare.NOTHING || found.length() > 2 || digits < found.length());
            default -> true;
        };
    }

    private String mask(Finder finder, String found) {
        try {
            return finder.masker().mask(found);
        } catch (NonConformantValue onlyLooksLikeOne) {
            return scramble(found);
        }
    }
}
