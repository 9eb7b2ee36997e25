package io.maskwright.core.masking.substitute;

import io.maskwright.core.masking.cipher.Keys;
import io.maskwright.core.masking.cipher.SipHash;
import io.maskwright.core.masking.text.Ascii;
import io.maskwright.core.masking.text.FoldedText;
import io.maskwright.core.masking.text.LetterCase;
import io.maskwright.core.masking.text.Phrase;
import io.maskwright.core.masking.text.Phrases;
import io.maskwright.core.masking.text.TextBuffer;
import io.maskwright.core.masking.text.Utf8;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** As {@link Lookup}, but from a list whose entries a column may be unable to store. */
public final class PhraseLookup implements Substitution, Picker {
    /** With fewer entries than this to choose from, cutting longer ones gives more variety. */
    private static final int FEWEST_CHOICES = 8;

    /** What a column takes, apart from its length. */
    public interface Storage {
        boolean takes(Phrase phrase);

        /** Whether it takes only certain values, so that an entry is neither cut nor put in another case. */
        default boolean exact() {
            return false;
        }
    }

    private static final Storage ANY_TEXT = phrase -> true;

    private final SipHash hash;
    private final FoldedText input = FoldedText.loose();
    private final Phrases all;
    private final Storage storage;
    private final int columnLength;
    private final Map<Integer, Phrases> shortEnough = new HashMap<>();
    private final Map<Integer, Phrases> storable = new HashMap<>();

    public PhraseLookup(Keys keys, Phrases all, Storage storage, int maxLength) {
        hash = keys.hash("pick");
        this.all = all;
        this.storage = storage;
        columnLength = maxLength;
    }

    /** Whether there is an answer for every value, itself excluded. */
    public static boolean hasChoices(Phrases all, Storage storage, int maxLength) {
        return differ(whole(all, storage, maxLength)) || differ(fitting(all, storage, maxLength).texts().stream());
    }

    private static boolean differ(Stream<String> texts) {
        return texts.map(text -> new Phrase(text).unaccented().toLowerCase(Locale.ROOT))
                        .distinct()
                        .limit(2)
                        .count()
                == 2;
    }

    @Override
    public boolean write(byte[] bytes, int start, int end, TextBuffer out) {
        append(bytes, start, end, columnLength, out);
        return out.length() > 0;
    }

    @Override
    public void append(byte[] bytes, int start, int end, int maxLength, TextBuffer out) {
        input.read(bytes, Ascii.skipWhitespace(bytes, start, end), Ascii.trimmedEnd(bytes, start, end));
        long seed = input.hash(hash);
        // Each choice heeds more of the column, so that any column that can store a choice gets the same answer.
        Phrase phrase = pick(all, seed);
        if (phrase != null && phrase.length() > maxLength && !storage.exact()) {
            phrase = pick(
                    shortEnough.computeIfAbsent(maxLength, length -> fitting(all, ANY_TEXT, length)),
                    hash.hash(seed, 1));
        }
        if (phrase == null || phrase.length() > maxLength || !storage.takes(phrase)) {
            phrase = pick(
                    storable.computeIfAbsent(maxLength, length -> fitting(all, storage, length)), hash.hash(seed, 2));
        }
        if (phrase != null) {
            out.append(phrase.bytes(storage.exact() ? LetterCase.TITLE : input.letterCase()));
        }
    }

    private @Nullable Phrase pick(Phrases phrases, long bits) {
        int size = phrases.size();
        int index = SipHash.below(size, bits);
        for (int attempt = 0; attempt <= size && size > 0; attempt++) {
            Phrase phrase = phrases.get(index);
            if (!phrase.resembles(input)) {
                return phrase;
            }
            // A keyed jump first: the next entry would tell what the value was.
            index = (index + 1 + (attempt == 0 ? SipHash.below(size - 1, bits >>> 32) : 0)) % size;
        }
        return null;
    }

    private static Stream<String> whole(Phrases all, Storage storage, int maxLength) {
        return IntStream.range(0, all.size())
                .filter(index -> all.get(index).length() <= maxLength && storage.takes(all.get(index)))
                .mapToObj(all.texts()::get);
    }

    private static Phrases fitting(Phrases all, Storage storage, int maxLength) {
        List<String> whole = whole(all, storage, maxLength).toList();
        if (storage.exact() || whole.size() >= Math.min(FEWEST_CHOICES, all.size())) {
            return new Phrases(whole);
        }
        Phrases cut = new Phrases(IntStream.range(0, all.size())
                .mapToObj(all::get)
                .map(phrase -> storage.takes(phrase) ? phrase.spelled(LetterCase.TITLE) : phrase.unaccented())
                .map(text -> Utf8.cut(text, maxLength).strip())
                .filter(text -> !text.isEmpty())
                .distinct()
                .toList());
        return new Phrases(whole(cut, storage, maxLength).toList());
    }
}
