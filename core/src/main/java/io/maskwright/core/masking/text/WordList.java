package io.maskwright.core.masking.text;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.maskwright.core.masking.cipher.SipHash;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A frozen list of ASCII words, shortest first. Each list is loaded once, when first asked for. */
public final class WordList {
    /** With fewer words than this to choose from, cutting longer ones gives more variety. */
    private static final int FEWEST_CHOICES = 8;

    private static final Map<String, WordList> LOADED = new ConcurrentHashMap<>();

    private final byte[] text;
    private final int[] starts;
    private final int size;
    /** For each length below the longest, how many words are no longer. */
    private final int[] fitting;

    private WordList(String name) {
        text = Resources.bytes(name + ".txt");
        int[] lineStarts = new int[text.length];
        int count = 0;
        for (int at = 0; at < text.length; at++) {
            if (text[at] == '\n') {
                lineStarts[++count] = at + 1;
            }
        }
        size = count;
        starts = Arrays.copyOf(lineStarts, size + 1);
        fitting = new int[length(size - 1)];
        for (int index = size - 1; index >= 0; index--) {
            Arrays.fill(fitting, 0, length(index), index);
        }
    }

    public static WordList firstNames() {
        return named("first-names");
    }

    public static WordList lastNames() {
        return named("last-names");
    }

    public static WordList cities() {
        return named("cities");
    }

    public static WordList streets() {
        return named("streets");
    }

    public static WordList filler() {
        return named("filler");
    }

    private static WordList named(String name) {
        return LOADED.computeIfAbsent(name, WordList::new);
    }

    public List<String> words() {
        return new String(text, US_ASCII).lines().toList();
    }

    /** Appends the word that the low 32 bits pick. */
    public void append(long bits, TextBuffer out) {
        int index = SipHash.below(size, bits);
        out.append(text, starts[index], starts[index] + length(index));
    }

    /** Appends a word no longer than {@code maxLength}, or the beginning of one if too few are so short. */
    public void appendWithin(int maxLength, long bits, TextBuffer out) {
        int choices = maxLength < fitting.length ? fitting[maxLength] : size;
        int index = SipHash.below(choices < FEWEST_CHOICES ? size : choices, bits);
        int end = starts[index] + Math.min(maxLength, length(index));
        out.append(text, starts[index], Ascii.trimmedEnd(text, starts[index], end));
    }

    private int length(int index) {
        return starts[index + 1] - starts[index] - 1;
    }
}
