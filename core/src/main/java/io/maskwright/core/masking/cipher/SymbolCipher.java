package io.maskwright.core.masking.cipher;

import java.util.function.LongBinaryOperator;

/**
 * Permutes a string of any length whose symbols each have their own radix, in linear time and constant memory. Give
 * each symbol to {@link #read}, {@link #submit}, run the derangement, then give them in the same order to {@link #next}.
 *
 * <p>The head, as many symbols as make a 62-bit number, goes through the derangement with a hash of the tail in its
 * tweak. The masked head then seeds the stream that shifts the tail. So every symbol affects all others, the head always
 * changes, and both steps can be undone.
 */
public final class SymbolCipher {
    private static final long MAX_HEAD_SIZE = 1L << 62;

    private final Derangement derangement;
    private final SipHash stream;
    private final Digest layout;
    private final Digest tail;
    private long head;
    private long headSize;
    private int headSymbols;
    private int tailSymbols;
    private long layoutHash;
    private int ticket;
    private int written;
    private long seed;
    private long streamBits;

    /** Three hashes with independent keys. A column's values mostly share a few layouts. */
    public record Hashes(LongBinaryOperator layout, LongBinaryOperator tail, SipHash stream) {
        public Hashes(Keys keys) {
            this(new RecentHashes(keys.hash("layout"))::hash, keys.hash("tail")::hash, keys.hash("stream"));
        }
    }

    public SymbolCipher(Derangement derangement, Hashes hashes) {
        this.derangement = derangement;
        stream = hashes.stream();
        layout = new Digest(hashes.layout());
        tail = new Digest(hashes.tail());
    }

    public void begin() {
        layout.reset();
        tail.reset();
        head = 0;
        headSize = 1;
        headSymbols = 0;
        tailSymbols = 0;
    }

    /** Notes something of at most 21 bits that the result keeps, so that other layouts get unrelated permutations. */
    public void keep(int code) {
        layout.add(code);
    }

    public void read(int symbol, int radix) {
        long grown = headSize * radix;
        if (tailSymbols == 0 && Math.multiplyHigh(headSize, radix) == 0 && grown > 0 && grown <= MAX_HEAD_SIZE) {
            head += symbol * headSize;
            headSize = grown;
            headSymbols++;
        } else {
            tail.add(symbol);
            tailSymbols++;
        }
    }

    public void submit() {
        layoutHash = layout.finish();
        ticket = derangement.addToCycle(headSize, tailSymbols == 0 ? layoutHash : layoutHash ^ tail.finish(), head);
        written = 0;
    }

    /** The masked form of the next symbol. */
    public int next(int symbol, int radix) {
        if (written == 0) {
            head = derangement.result(ticket);
            seed = tailSymbols == 0 ? 0 : stream.hash(layoutHash, head);
        }
        int inTail = written++ - headSymbols;
        if (inTail < 0) {
            long rest = head / radix;
            int masked = (int) (head - rest * radix);
            head = rest;
            return masked;
        }
        streamBits = inTail % 2 == 0 ? stream.hash(seed, inTail) : streamBits >>> 32;
        return (int) Ff1.wrap(symbol + (long) SipHash.below(radix, streamBits), radix);
    }

    /** A chained hash of 21-bit codes, three to a word. */
    private static final class Digest {
        private final LongBinaryOperator hash;
        private long state;
        private long word;

        Digest(LongBinaryOperator hash) {
            this.hash = hash;
        }

        void reset() {
            state = 0;
            word = 1;
        }

        void add(int code) {
            word = (word << 21) | code;
            // The leading 1 has reached the sign bit: the word is full.
            if (word < 0) {
                state = finish();
                word = 1;
            }
        }

        long finish() {
            return hash.applyAsLong(state, word);
        }
    }
}
