package io.maskwright.core.masking.document;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the data in XML: text, attribute values, comments and instructions. What is no well-formed tag is text. */
final class XmlScanner {
    private static final String NAME = "[\\p{L}_][\\p{L}\\p{N}_.:-]*+";
    private static final String QUOTED = "(?:\"[^\"<]*+\"|'[^'<]*+')";
    private static final String REFERENCE = "&(?:" + NAME + "|#(?<decimal>\\d++)|#x(?<hex>\\p{XDigit}++));";
    private static final Pattern REFERENCES = Pattern.compile(REFERENCE);
    private static final Pattern MARKUP = Pattern.compile("<!\\[CDATA\\[|<!--|<\\?xml\\s[^<>]*+>|<\\?" + NAME
            + "|<!(?:DOCTYPE|ELEMENT|ATTLIST|NOTATION)\\s[^<>]*+|<!ENTITY\\s++" + NAME
            + "|(?<tag></?(?<name>" + NAME + ")(?:\\s++" + NAME + "\\s*+=\\s*+" + QUOTED + ")*+\\s*+/?>)");
    private static final Pattern ATTRIBUTE = Pattern.compile("\\s(" + NAME + ")\\s*+=\\s*+(" + QUOTED + ")");

    private static final Pattern RESERVED = Pattern.compile("xmlns|xmlns:.*|xml:(?:lang|space)");

    private XmlScanner() {}

    static void scan(String xml, Leaves leaves) {
        Matcher markup = MARKUP.matcher(xml);
        int at = 0;
        while (at < xml.length() && markup.find(at)) {
            text(xml, at, markup.start(), leaves);
            at = markup.end();
            if (markup.group("tag") != null) {
                name(markup.group("name"), markup.end("name"), leaves);
                attributes(xml, markup.start(), at, leaves);
            } else if (markup.group().equals("<![CDATA[") || markup.group().equals("<!--")) {
                int close = xml.indexOf(markup.group().equals("<!--") ? "-->" : "]]>", at);
                int end = close < 0 ? xml.length() : close;
                leaves.add(at, end);
                at = end;
            }
        }
        text(xml, at, xml.length(), leaves);
    }

    private static void attributes(String xml, int start, int end, Leaves leaves) {
        Matcher attribute = ATTRIBUTE.matcher(xml).region(start, end);
        while (attribute.find()) {
            if (!RESERVED.matcher(attribute.group(1)).matches()) {
                name(attribute.group(1), attribute.end(1), leaves);
                text(xml, attribute.start(2) + 1, attribute.end(2) - 1, leaves);
            }
        }
    }

    /** A prefix stays, since it must match its declaration. */
    private static void name(String name, int end, Leaves leaves) {
        leaves.name(end - name.length() + name.indexOf(':') + 1, end);
    }

    /** A numbered character could be any letter of a name, so it becomes a hyphen, written with as many digits. */
    private static void text(String xml, int start, int end, Leaves leaves) {
        Matcher reference = REFERENCES.matcher(xml).region(start, end);
        int at = start;
        while (reference.find()) {
            leaves.add(at, reference.start());
            at = reference.end();
            String group = reference.group("hex") == null ? "decimal" : "hex";
            int digits = reference.end(group) - reference.start(group);
            if (digits >= 2) {
                leaves.overwrite(reference.start(group), "0".repeat(digits - 2) + (group.equals("hex") ? "2d" : "45"));
            }
        }
        leaves.add(at, end);
    }
}
