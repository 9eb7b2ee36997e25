package io.maskwright.core.masking.document;

import io.maskwright.core.masking.text.Parts;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.function.UnaryOperator;

/** The stretches of one document that hold data. Each is replaced by as many characters, so the rest stays in place. */
public final class Leaves implements Parts {
    /** What every true and false becomes, since a mask that told them apart would give them away. It never needs more room. */
    public static final String ANY_FLAG = "true";

    /** Positions in the document of a leaf's characters; an escape such as {@code \n} is one character. */
    private record Leaf(int start, boolean escaped) {}

    private static final int UNICODE_ESCAPE = 6;
    private static final String ESCAPES = "bfnrt";
    private static final String ESCAPED = "\b\f\n\r\t";

    private final String document;
    private final char[] result;
    private final List<Leaf> leaves = new ArrayList<>();
    private final List<String> texts = new ArrayList<>();
    private final UnaryOperator<String> ofName;
    private final BitSet dropped = new BitSet();

    private Leaves(String document, UnaryOperator<String> ofName) {
        this.ofName = ofName;
        this.document = document;
        this.result = document.toCharArray();
    }

    public static boolean isFlag(String text) {
        return text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false");
    }

    /**
     * Reads XML if the text starts with a tag, and JSON otherwise. Whatever is neither counts as data.
     *
     * @param ofName masks the name of a key, an element or an attribute, and keeps its length
     */
    public static Leaves of(String document, UnaryOperator<String> ofName) {
        Leaves leaves = new Leaves(document, ofName);
        if (document.replace("\ufeff", "").stripLeading().startsWith("<")) {
            XmlScanner.scan(document, leaves);
        } else {
            JsonScanner.scan(document, leaves);
        }
        return leaves;
    }

    @Override
    public List<String> texts() {
        return texts;
    }

    @Override
    public String with(List<String> masked) {
        for (int index = 0; index < leaves.size(); index++) {
            write(leaves.get(index), masked.get(index));
        }
        StringBuilder out = new StringBuilder(result.length);
        int copied = 0;
        for (int at = dropped.nextSetBit(0); at >= 0; at = dropped.nextSetBit(copied)) {
            out.append(result, copied, at - copied);
            copied = at + 1;
        }
        return out.append(result, copied, result.length - copied).toString();
    }

    private void write(Leaf leaf, String masked) {
        int at = leaf.start();
        for (int index = 0; index < masked.length(); index++) {
            char code = masked.charAt(index);
            int width = leaf.escaped() ? width(at) : 1;
            if (width == 1) {
                result[at] = code;
            } else if (width == UNICODE_ESCAPE) {
                HexFormat.of().toHexDigits(code).getChars(0, 4, result, at + 2);
            }
            at += width;
        }
    }

    void add(int start, int end) {
        add(new Leaf(start, false), end, document.substring(start, end));
    }

    /** Adds the inside of a JSON string. */
    void addEscaped(int start, int end) {
        add(new Leaf(start, true), end, unescaped(start, end));
    }

    private void add(Leaf leaf, int end, String text) {
        String bare = text.strip();
        if (isFlag(bare) && text.length() == end - leaf.start()) {
            int start = leaf.start() + text.indexOf(bare);
            overwrite(start, ANY_FLAG);
            dropped.set(start + ANY_FLAG.length(), start + bare.length());
        } else if (!text.isEmpty()) {
            leaves.add(leaf);
            texts.add(text);
        }
    }

    /** Masks a JSON key, or the name of an XML element or attribute. */
    void name(int start, int end) {
        write(new Leaf(start, true), ofName.apply(unescaped(start, end)));
    }

    private String unescaped(int start, int end) {
        StringBuilder text = new StringBuilder(end - start);
        for (int at = start; at < end; at += width(at)) {
            if (width(at) == UNICODE_ESCAPE) {
                text.append((char) HexFormat.fromHexDigits(document, at + 2, at + UNICODE_ESCAPE));
            } else {
                char last = document.charAt(at + width(at) - 1);
                text.append(
                        width(at) == 2 && ESCAPES.indexOf(last) >= 0 ? ESCAPED.charAt(ESCAPES.indexOf(last)) : last);
            }
        }
        return text.toString();
    }

    void overwrite(int start, String text) {
        text.getChars(0, text.length(), result, start);
    }

    /** How many characters of a JSON string spell the one at a position. */
    private int width(int at) {
        if (document.charAt(at) != '\\' || at + 1 == document.length()) {
            return 1;
        }
        char next = document.charAt(at + 1);
        if (next == 'u'
                && at + UNICODE_ESCAPE <= document.length()
                && document.substring(at + 2, at + UNICODE_ESCAPE).chars().allMatch(HexFormat::isHexDigit)) {
            return UNICODE_ESCAPE;
        }
        return (ESCAPES + "\"\\/").indexOf(next) >= 0 ? 2 : 1;
    }
}
