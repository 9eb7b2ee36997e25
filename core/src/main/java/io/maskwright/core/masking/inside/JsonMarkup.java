package io.maskwright.core.masking.inside;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** JSON, with paths such as {@code $.contacts[*].email}. */
final class JsonMarkup extends Markup {
    private static final Pattern STEP = Pattern.compile(
            "\\G(?:^\\$|(?!^))(?:(?<deep>\\.\\.)|\\.|(?=\\[))(?<name>[^.\\[\\]\\s]++|\\[(?:\\*|0|[1-9]\\d{0,8}|'[^']*+')])");
    private static final Pattern LITERAL = Pattern.compile("true|false|-?(?:0|[1-9]\\d*+)(?:\\.\\d++)?");
    private static final JsonFactory PARSERS = JsonFactory.builder()
            // Keys may be personal, so none is remembered.
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(DEEPEST)
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    @Override
    Matcher steps(String path) {
        return STEP.matcher(path);
    }

    /** A key gets a dot in front, which sets it apart from an index. */
    @Override
    String stepName(String spelled) {
        if (spelled.startsWith("['")) {
            return "." + spelled.substring(2, spelled.length() - 2);
        }
        return spelled.startsWith("[") || spelled.equals("*") ? spelled : "." + spelled;
    }

    @Override
    String examples() {
        return "$.contacts[*].email, $['first name'] or $..phone";
    }

    @Override
    List<Leaf> leaves(String document, Position root, IntPredicate nulled) {
        char[] text = document.toCharArray();
        if (document.startsWith("\ufeff")) {
            text[0] = ' ';
        }
        try (JsonParser parser = PARSERS.createParser(text)) {
            return read(document, parser, root, nulled);
        } catch (StreamConstraintsException tooMuch) {
            throw malformed("is JSON of over " + DEEPEST + " levels, or with an overlong key or number");
        } catch (IOException quotesTheDocument) {
            throw malformed("is not well-formed JSON");
        }
    }

    private static List<Leaf> read(String document, JsonParser parser, Position root, IntPredicate nulled)
            throws IOException {
        List<Leaf> leaves = new ArrayList<>();
        Deque<Position> open = new ArrayDeque<>();
        Position member = root;
        for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
            if (token.isStructEnd()) {
                open.pop();
            } else if (token == JsonToken.FIELD_NAME) {
                member = open.element().enter("." + parser.currentName(), false);
                int start = start(parser);
                leaves.add(new Leaf(
                        start, keyEnd(document, start), parser.currentName(), Leaf.Form.KEY, Position.UNNAMED));
            } else {
                JsonStreamContext around =
                        token.isStructStart() ? parser.getParsingContext().getParent() : parser.getParsingContext();
                Position here = around.inRoot()
                        ? root
                        : around.inArray() ? open.element().enter("[" + around.getCurrentIndex() + "]", true) : member;
                if (token.isStructStart() && !(here.named() && nulled.test(here.rule()))) {
                    open.push(here);
                } else {
                    value(parser, here, leaves);
                }
            }
        }
        return leaves;
    }

    private static void value(JsonParser parser, Position here, List<Leaf> leaves) throws IOException {
        JsonToken token = parser.currentToken();
        int start = start(parser);
        String text = parser.getText();
        if (token.isStructStart() || token == JsonToken.VALUE_STRING) {
            int end = (int) parser.skipChildren().currentLocation().getCharOffset();
            leaves.add(new Leaf(
                    start, end, text, token.isStructStart() ? Leaf.Form.CONTAINER : Leaf.Form.STRING, here.rule()));
        } else if (token != JsonToken.VALUE_NULL) {
            Leaf.Form form = token.isBoolean() && !here.named() ? Leaf.Form.FLAG : Leaf.Form.LITERAL;
            leaves.add(new Leaf(start, start + text.length(), text, form, here.rule()));
        }
    }

    /** The parser has read on past a key by the time it reports one. */
    private static int keyEnd(String document, int start) {
        int at = start + 1;
        while (document.charAt(at) != '"') {
            at += document.charAt(at) == '\\' ? 2 : 1;
        }
        return at + 1;
    }

    private static int start(JsonParser parser) {
        return (int) parser.currentTokenLocation().getCharOffset();
    }

    @Override
    String spell(String document, Leaf leaf, @Nullable String text) {
        if (text == null) {
            return "null";
        }
        if ((leaf.form() == Leaf.Form.LITERAL || leaf.form() == Leaf.Form.FLAG)
                && LITERAL.matcher(text).matches()) {
            return text;
        }
        StringBuilder quoted = new StringBuilder("\"");
        JsonStringEncoder.getInstance().quoteAsString(text, quoted);
        return escaped(
                quoted.append('"').toString(),
                document.substring(leaf.start(), leaf.end()).contains("\\u"));
    }

    /** What came escaped may be beyond the column's character set, so it is escaped again. */
    private static String escaped(String quoted, boolean beyondAscii) {
        return !beyondAscii
                ? quoted
                : quoted.chars()
                        .mapToObj(code -> code < 0x80
                                ? Character.toString(code)
                                : "\\u" + HexFormat.of().toHexDigits((char) code))
                        .collect(joining());
    }
}
