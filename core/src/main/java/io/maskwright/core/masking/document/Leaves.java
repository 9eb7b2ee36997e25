package io.maskwright.core.masking.document;

import io.maskwright.core.masking.text.Parts;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** The stretches of one document that hold data. Each is replaced by as many characters, so the rest stays in place. */
public final class Leaves implements Parts {
    /** Positions in the document of a leaf's characters; an escape such as {@code \n} is one character. */
    private record Leaf(int start, boolean escaped) {}

    private static final int UNICODE_ESCAPE = 6;
    private static final String ESCAPES = "bfnrt";
    private static final String ESCAPED = "\b\f\n\r\t";

    private final String document;
    private final char[] result;
    private final List<Leaf> leaves = new ArrayList<>();
    private final List<String> texts = new ArrayList<>();

    private Leaves(String document) {
        this.document = document;
        this.result = document.toCharArray();
    }

    /** Reads XML if the text starts with a tag, and JSON otherwise. Whatever is neither counts as data. */
    public static Leaves of(String document) {
        Leaves leaves = new Leaves(document);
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
            Leaf leaf = leaves.get(index);
            int at = leaf.start();
            for (char code : masked.get(index).toCharArray()) {
                int width = leaf.escaped() ? width(at) : 1;
                if (width == 1) {
                    result[at] = code;
                } else if (width == UNICODE_ESCAPE) {
                    HexFormat.of().toHexDigits(code).getChars(0, 4, result, at + 2);
                }
                at += width;
            }
        }
        return new String(result);
    }

    void add(int start, int end) {
        if (start < end) {
            leaves.add(new Leaf(start, false));
            texts.add(document.substring(start, end));
        }
    }

    /** Adds the inside of a JSON string. */
    void addEscaped(int start, int end) {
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
        leaves.add(new Leaf(start, true));
        texts.add(text.toString());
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
