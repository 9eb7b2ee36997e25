package io.maskwright.core.masking.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * The frozen classes within which characters outside ASCII replace one another. An alphabet has a row for each form
 * (small, capital, variant) and a column for each letter. All characters of a row take as many bytes in UTF-8.
 *
 * <p>A character's <i>place</i> packs its alphabet, form and letter into one number.
 */
public final class Alphabets {
    /** The place of punctuation and symbols. */
    public static final int NOWHERE = 0;

    private static final int FORM_SHIFT = 16;
    private static final int ALPHABET_SHIFT = 18;
    private static final int LETTER_MASK = (1 << FORM_SHIFT) - 1;
    private static final Map<Charset, Alphabets> BY_CHARSET = new ConcurrentHashMap<>();

    private final List<int[][]> alphabets;
    private final int[] places = new int[Character.MAX_CODE_POINT + 1];

    private Alphabets(Charset charset) {
        alphabets = new ArrayList<>();
        for (String line : Resources.lines("alphabets.txt")) {
            int[][] rows =
                    Arrays.stream(line.split(";")).map(Alphabets::parseRow).toArray(int[][]::new);
            alphabets.addAll(charset.contains(UTF_8) ? List.<int[][]>of(rows) : split(rows, charset.newEncoder()));
        }
        for (int alphabet = 0; alphabet < alphabets.size(); alphabet++) {
            int[][] rows = alphabets.get(alphabet);
            for (int form = 0; form < rows.length; form++) {
                for (int letter = 0; letter < rows[form].length; letter++) {
                    places[rows[form][letter]] = ((alphabet + 1) << ALPHABET_SHIFT) | (form << FORM_SHIFT) | letter;
                }
            }
        }
    }

    /** The alphabets, split so that a character that the character set holds is replaced only by another. */
    public static Alphabets within(String charset) {
        return BY_CHARSET.computeIfAbsent(Charset.forName(charset), Alphabets::new);
    }

    public int placeOf(int codePoint) {
        return places[codePoint];
    }

    public static int letter(int place) {
        return place & LETTER_MASK;
    }

    public int size(int place) {
        return rows(place)[0].length;
    }

    /** The alphabet's first character, which names it. */
    public int first(int place) {
        return rows(place)[0][0];
    }

    /** Another letter of the same alphabet, in the same form. */
    public int withLetter(int place, int letter) {
        return rows(place)[(place >> FORM_SHIFT) & 3][letter];
    }

    private int[][] rows(int place) {
        return alphabets.get((place >> ALPHABET_SHIFT) - 1);
    }

    /** Reads hex code points and ranges, as in "e0-f6 f8 101-12f/2". */
    private static int[] parseRow(String row) {
        IntStream.Builder codePoints = IntStream.builder();
        for (String item : row.split(" ", -1)) {
            String[] stepped = item.split("/", -1);
            String[] ends = stepped[0].split("-", -1);
            int step = stepped.length == 1 ? 1 : Integer.parseInt(stepped[1]);
            int last = Integer.parseInt(ends[ends.length - 1], 16);
            for (int codePoint = Integer.parseInt(ends[0], 16); codePoint <= last; codePoint += step) {
                codePoints.add(codePoint);
            }
        }
        return codePoints.build().toArray();
    }

    /** Groups the letters by which of their forms can be encoded, so that case does not affect the choice. */
    private static List<int[][]> split(int[][] rows, CharsetEncoder encoder) {
        Map<Integer, IntStream.Builder> groups = new TreeMap<>();
        for (int letter = 0; letter < rows[0].length; letter++) {
            int encodable = 0;
            for (int[] row : rows) {
                encodable = 2 * encodable + (canEncode(encoder, row[letter]) ? 1 : 0);
            }
            groups.computeIfAbsent(encodable, forms -> IntStream.builder()).add(letter);
        }
        return groups.values().stream()
                .map(group -> columns(rows, group.build().toArray()))
                .toList();
    }

    private static boolean canEncode(CharsetEncoder encoder, int codePoint) {
        // Testing a surrogate pair is slow, and single-byte sets hold none.
        return Character.isBmpCodePoint(codePoint)
                ? encoder.canEncode((char) codePoint)
                : encoder.maxBytesPerChar() > 1 && encoder.canEncode(Character.toString(codePoint));
    }

    private static int[][] columns(int[][] rows, int[] letters) {
        return Arrays.stream(rows)
                .map(row -> Arrays.stream(letters).map(letter -> row[letter]).toArray())
                .toArray(int[][]::new);
    }
}
