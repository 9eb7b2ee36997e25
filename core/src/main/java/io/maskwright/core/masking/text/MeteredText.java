package io.maskwright.core.masking.text;

/** Text for a user's regular expression, which may read it only so often. Unlike a clock, that fails alike every time. */
public final class MeteredText implements CharSequence {
    private static final long BASE_READS = 100_000;
    private static final long READS_PER_CHARACTER = 200;

    /** The expression has used up its reads. */
    public static final class Overdrawn extends RuntimeException {
        Overdrawn() {
            super(null, null, false, false);
        }
    }

    private final String text;
    private long readsLeft;

    public MeteredText(String text) {
        this.text = text;
        readsLeft = BASE_READS + READS_PER_CHARACTER * text.length();
    }

    @Override
    public char charAt(int index) {
        if (--readsLeft < 0) {
            throw new Overdrawn();
        }
        return text.charAt(index);
    }

    @Override
    public int length() {
        return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return text.substring(start, end);
    }

    @Override
    public String toString() {
        return text;
    }
}
