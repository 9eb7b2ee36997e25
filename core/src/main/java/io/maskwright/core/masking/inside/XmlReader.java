package io.maskwright.core.masking.inside;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the data of one XML document, with its exact positions, which the JDK's parsers do not give. It resolves no
 * entity but the five that XML defines, and opens nothing.
 */
final class XmlReader {
    static final String NAME = "[\\p{L}_][\\p{L}\\p{M}\\p{N}_.:-]*+";

    private static final Pattern OPEN = Pattern.compile("<(" + NAME + ")");
    private static final Pattern ATTRIBUTE = Pattern.compile("\\s++(" + NAME + ")\\s*+=\\s*+(\"[^\"<]*+\"|'[^'<]*+')");
    private static final Pattern RESERVED = Pattern.compile("xmlns|(?:xmlns|xsi):.*|xml:(?:lang|space)");
    private static final Pattern TAG_END = Pattern.compile("\\s*+(/?)>");
    private static final Pattern CLOSE = Pattern.compile("</(" + NAME + ")\\s*+>");
    private static final Pattern DECLARATION =
            Pattern.compile("<\\?xml\\s[^<>]*+>|<!DOCTYPE\\s++(" + NAME + ")?+[^<>\\[]*+>");
    private static final Pattern INSTRUCTION = Pattern.compile("<\\?" + NAME);
    private static final Pattern REFERENCE =
            Pattern.compile("&(?:#(\\d{1,7})|#x(\\p{XDigit}{1,6})|(amp|lt|gt|quot|apos));");
    private static final Map<String, String> ENTITIES =
            Map.of("amp", "&", "lt", "<", "gt", ">", "quot", "\"", "apos", "'");
    private static final String CDATA = "<![CDATA[";

    private record Element(String name, Position position) {}

    private final String xml;
    private final Position root;
    private final Matcher matcher;
    private final Deque<Element> open = new ArrayDeque<>();
    private final List<Leaf> leaves = new ArrayList<>();
    private int at;

    XmlReader(String xml, Position root) {
        this.xml = xml;
        this.root = root;
        matcher = OPEN.matcher(xml);
        at = xml.startsWith("\ufeff") ? 1 : 0;
    }

    /** A name without its prefix, which each document chooses for itself. */
    static String local(String name) {
        return name.substring(name.indexOf(':') + 1);
    }

    List<Leaf> read() {
        while (at < xml.length()) {
            if (xml.charAt(at) != '<' || xml.startsWith(CDATA, at)) {
                text();
            } else if (xml.startsWith("</", at)) {
                require(takes(CLOSE) && !open.isEmpty() && open.pop().name().equals(matcher.group(1)));
                name();
            } else if (takes(OPEN)) {
                element(matcher.group(1));
            } else if (xml.startsWith("<!--", at)) {
                at += "<!--".length();
                comment("-->");
            } else if (takes(DECLARATION)) {
                name();
            } else {
                if (xml.startsWith("<!DOCTYPE", at)) {
                    throw Markup.malformed("is XML with declarations of its own, whose entities are never resolved");
                }
                require(takes(INSTRUCTION));
                comment("?>");
            }
        }
        require(open.isEmpty());
        return leaves;
    }

    private void element(String name) {
        if (open.size() == Markup.DEEPEST) {
            throw Markup.malformed("is XML of over " + Markup.DEEPEST + " levels");
        }
        Position position = (open.isEmpty() ? root : open.element().position()).enter(local(name), false);
        name();
        while (!xml.startsWith(">", at) && takes(ATTRIBUTE)) {
            String attribute = matcher.group(1);
            int start = matcher.start(2) + 1;
            int end = matcher.end(2) - 1;
            if (!RESERVED.matcher(attribute).matches()) {
                name();
                // An element's algorithm is for its text, and would not suit an attribute such as a type.
                Position own = position.enter("@" + local(attribute), false);
                leaves.add(new Leaf(
                        start,
                        end,
                        resolved(start, end),
                        Leaf.Form.ATTRIBUTE,
                        own.named() ? own.rule() : Position.UNNAMED));
            }
        }
        if (opensContent()) {
            open.push(new Element(name, position));
        }
    }

    /** Takes the end of a tag. Returns false if that ends the element too. */
    private boolean opensContent() {
        if (xml.startsWith(">", at)) {
            at++;
            return true;
        }
        require(takes(TAG_END));
        return matcher.group(1).isEmpty();
    }

    /** The name that the last pattern took, if it has one. */
    private void name() {
        if (matcher.group(1) != null) {
            String name = local(matcher.group(1));
            leaves.add(
                    new Leaf(matcher.end(1) - name.length(), matcher.end(1), name, Leaf.Form.NAME, Position.UNNAMED));
        }
    }

    /** Text and CDATA that follow each other are one value. The white space around it is layout. */
    private void text() {
        skipSpace();
        int start = at;
        int end = at;
        StringBuilder text = new StringBuilder();
        while (at < xml.length() && (xml.charAt(at) != '<' || xml.startsWith(CDATA, at))) {
            if (xml.charAt(at) == '<') {
                int close = xml.indexOf("]]>", at);
                require(close > 0);
                text.append(xml, end, at).append(xml, at + CDATA.length(), close);
                at = close + "]]>".length();
                end = at;
            } else {
                int from = at;
                at = xml.indexOf('<', at) < 0 ? xml.length() : xml.indexOf('<', at);
                end = from + xml.substring(from, at).stripTrailing().length();
                text.append(resolved(from, end));
            }
        }
        if (start < end) {
            leaves.add(new Leaf(
                    start,
                    end,
                    text.toString(),
                    open.isEmpty() ? Leaf.Form.LOOSE : Leaf.Form.STRING,
                    open.isEmpty()
                            ? Position.UNNAMED
                            : open.element().position().rule()));
        }
    }

    private void comment(String close) {
        int end = xml.indexOf(close, at);
        require(end >= 0);
        leaves.add(new Leaf(at, end, xml.substring(at, end), Leaf.Form.COMMENT, Position.UNNAMED));
        at = end + close.length();
    }

    private String resolved(int start, int end) {
        String raw = xml.substring(start, end);
        if (raw.indexOf('&') < 0) {
            return raw;
        }
        require(REFERENCE.matcher(raw).replaceAll("").indexOf('&') < 0);
        return REFERENCE.matcher(raw).replaceAll(found -> {
            if (found.group(3) != null) {
                return ENTITIES.get(found.group(3));
            }
            int code = found.group(1) != null ? Integer.parseInt(found.group(1)) : Integer.parseInt(found.group(2), 16);
            require(code > 0 && Character.isValidCodePoint(code));
            return Matcher.quoteReplacement(Character.toString(code));
        });
    }

    private void skipSpace() {
        while (at < xml.length() && xml.charAt(at) <= ' ') {
            at++;
        }
    }

    private boolean takes(Pattern pattern) {
        boolean found = matcher.usePattern(pattern).region(at, xml.length()).lookingAt();
        at = found ? matcher.end() : at;
        return found;
    }

    private static void require(boolean wellFormed) {
        if (!wellFormed) {
            throw Markup.malformed("is not well-formed XML");
        }
    }
}
