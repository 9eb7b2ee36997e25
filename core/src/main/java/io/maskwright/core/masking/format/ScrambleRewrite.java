package io.maskwright.core.masking.format;

import io.maskwright.core.masking.cipher.Derangement;
import io.maskwright.core.masking.cipher.SymbolCipher;
import io.maskwright.core.masking.text.Ascii;
import org.jspecify.annotations.Nullable;

/** Any text, masked as what it reads as: an integer, a decimal, a UUID or plain text. */
public final class ScrambleRewrite implements Rewrite {
    private final Rewrite integer;
    private final Rewrite decimal;
    private final Rewrite uuid;
    private final Rewrite text;
    private final boolean numeric;
    private @Nullable Rewrite chosen;

    /** A numeric column keeps NaN and the infinities: scrambled, they would not be numbers. */
    public ScrambleRewrite(Derangement derangement, SymbolCipher cipher, String charset, boolean numeric) {
        integer = new IntegerRewrite(derangement);
        decimal = new DecimalRewrite(cipher);
        uuid = new UuidRewrite(cipher);
        text = new TextRewrite(cipher, charset);
        this.numeric = numeric;
    }

    @Override
    public boolean read(byte[] bytes, int start, int end) {
        if (numeric && isNotFinite(bytes, start, end)) {
            chosen = null;
            return true;
        }
        chosen = switch (Syntax.of(bytes, start, end)) {
            case INTEGER -> integer;
            case DECIMAL -> decimal;
            case UUID -> uuid;
            case TEXT -> text;
        };
        return chosen.read(bytes, start, end);
    }

    @Override
    public void submit() {
        if (chosen != null) {
            chosen.submit();
        }
    }

    @Override
    public boolean write() {
        return chosen == null || chosen.write();
    }

    private static boolean isNotFinite(byte[] bytes, int start, int end) {
        return Ascii.is(bytes, start, end, "NaN") || Ascii.isInfinity(bytes, start, end);
    }
}
