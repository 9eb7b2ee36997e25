package io.maskwright.core.masking.inside;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** How text is cut into words, and how words are compared. */
public final class Prose {
    private static final Pattern MARKS = Pattern.compile("\\p{M}+");
    private static final int FIRST_UNSPACED = 0x0E00;
    private static final Set<Character.UnicodeScript> UNSPACED = EnumSet.of(
            Character.UnicodeScript.HAN,
            Character.UnicodeScript.HIRAGANA,
            Character.UnicodeScript.KATAKANA,
            Character.UnicodeScript.HANGUL,
            Character.UnicodeScript.THAI);

    private Prose() {}

    static boolean isLetter(int code) {
        return code < 0x80
                ? (code | ' ') >= 'a' && (code | ' ') <= 'z'
                : Character.isLetter(code)
                        || Character.getType(code) == Character.NON_SPACING_MARK
                        || Character.getType(code) == Character.COMBINING_SPACING_MARK;
    }

    static boolean isWordPart(int code) {
        return isLetter(code) || Character.isDigit(code);
    }

    /** In these scripts no space sets a name apart, so each character counts as a word. */
    static boolean isUnspaced(int code) {
        return code >= FIRST_UNSPACED && UNSPACED.contains(Character.UnicodeScript.of(code));
    }

    /** The end of the run of letters, or of digits, that starts at a position; of one character if it is neither. */
    static int wordEnd(String text, int start) {
        int first = text.codePointAt(start);
        int at = start + Character.charCount(first);
        boolean letters = isLetter(first);
        while (at < text.length() && isWordPart(first) && !isUnspaced(first)) {
            int code = text.codePointAt(at);
            if (letters ? !isLetter(code) || isUnspaced(code) : !Character.isDigit(code)) {
                break;
            }
            at += Character.charCount(code);
        }
        return at;
    }

    /** Whether no word goes on across a position. */
    static boolean isBreak(String text, int at) {
        return at == text.length() || wordEnd(text, text.offsetByCodePoints(at, -1)) == at;
    }

    /** The runs of letters. */
    static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        for (int at = 0; at < text.length(); ) {
            int end = wordEnd(text, at);
            if (isLetter(text.codePointAt(at))) {
                words.add(text.substring(at, end));
            }
            at = end;
        }
        return words;
    }

    /** In lower case and without accents. */
    public static String fold(String text) {
        return withoutAccents(text.toLowerCase(Locale.ROOT));
    }

    public static String withoutAccents(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) >= 0x80) {
                return MARKS.matcher(Normalizer.normalize(text, Normalizer.Form.NFD))
                        .replaceAll("")
                        .replace("ß", "ss");
            }
        }
        return text;
    }

    /** In upper or lower case if the model is, and otherwise as it is. */
    public static String inCaseOf(String model, String text) {
        boolean upper = model.equals(model.toUpperCase(Locale.ROOT));
        boolean lower = model.equals(model.toLowerCase(Locale.ROOT));
        return upper == lower ? text : upper ? text.toUpperCase(Locale.ROOT) : text.toLowerCase(Locale.ROOT);
    }

    static String capitalized(String word) {
        return word.isEmpty() ? word : Character.toUpperCase(word.charAt(0)) + word.substring(1);
    }
}
