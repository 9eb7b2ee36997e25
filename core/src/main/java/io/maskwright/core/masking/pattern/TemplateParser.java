package io.maskwright.core.masking.pattern;

import io.maskwright.core.masking.text.Ascii;
import io.maskwright.core.problem.MaskwrightException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a pattern: the part of the notation of regular expressions that describes finitely many texts. */
public final class TemplateParser {
    private static final int MOST_COST = 4000;
    private static final int DEEPEST = 20;
    private static final int LARGEST_CLASS = 1000;
    private static final Pattern COUNT = Pattern.compile("\\{(\\d{1,4})(?:,(\\d{1,4}))?}");

    private final String pattern;
    private int at;

    private TemplateParser(String pattern) {
        this.pattern = pattern;
    }

    /** Throws a {@link MaskwrightException} whose message completes "The pattern ...". */
    public static Template parse(String pattern) {
        TemplateParser parser = new TemplateParser(pattern);
        Template template = parser.alternatives(0);
        if (parser.at < pattern.length()) {
            throw new MaskwrightException("has a ) without a (. Write \\) for the character itself.");
        }
        if (template.shortest() == 0) {
            throw new MaskwrightException("allows an empty text. Make it write at least one character.");
        }
        return template;
    }

    private Template alternatives(int depth) {
        if (depth > DEEPEST) {
            throw new MaskwrightException("nests more than " + DEEPEST + " groups. Simplify it.");
        }
        List<Template> options = new ArrayList<>();
        do {
            List<Template> parts = new ArrayList<>();
            while (at < pattern.length() && "|)".indexOf(pattern.charAt(at)) < 0) {
                parts.add(limited(repeated(atom(depth))));
            }
            options.add(limited(new Template.Sequence(parts)));
        } while (take('|'));
        return options.size() == 1 ? options.get(0) : new Template.Alternatives(options);
    }

    private Template atom(int depth) {
        if (take('(')) {
            Template group = alternatives(depth + 1);
            if (!take(')')) {
                throw new MaskwrightException("has a ( that is not closed. Write \\( for the character itself.");
            }
            return group;
        }
        if (take('[')) {
            return characterClass();
        }
        char next = pattern.charAt(at);
        if ("*+?{^$".indexOf(next) >= 0) {
            throw new MaskwrightException("cannot use " + next + " there. Repeat with {3} or {1,8}, or write \\" + next
                    + " for the character itself.");
        }
        return new Template.Characters(characters());
    }

    private Template repeated(Template part) {
        if (take('?')) {
            return new Template.Repeat(part, 0, 1);
        }
        Matcher count = COUNT.matcher(pattern).region(at, pattern.length());
        if (!count.lookingAt()) {
            return part;
        }
        at = count.end();
        int least = Integer.parseInt(count.group(1));
        int most = count.group(2) == null ? least : Integer.parseInt(count.group(2));
        if (most < least) {
            throw new MaskwrightException("has the count " + count.group() + ". Write the smaller number first.");
        }
        return new Template.Repeat(part, least, most);
    }

    private Template characterClass() {
        if (take('^')) {
            throw new MaskwrightException("cannot use [^...]. List the characters that may appear.");
        }
        Set<Integer> members = new TreeSet<>();
        while (!take(']')) {
            List<Integer> first = characters();
            members.addAll(first);
            if (first.size() == 1 && !pattern.startsWith("-]", at) && take('-')) {
                int last = characters().get(0);
                if (last < first.get(0) || last - first.get(0) >= LARGEST_CLASS) {
                    throw new MaskwrightException("has a range that runs backwards or over " + LARGEST_CLASS
                            + " characters. Write it as a-z.");
                }
                IntStream.rangeClosed(first.get(0), last).forEach(members::add);
            }
        }
        if (members.isEmpty()) {
            throw new MaskwrightException("has an empty []. List the characters that may appear.");
        }
        return new Template.Characters(List.copyOf(members));
    }

    /** A character, or the ten that {@code \d} stands for. */
    private List<Integer> characters() {
        boolean escaped = take('\\');
        if (at == pattern.length()) {
            throw new MaskwrightException("ends inside [...] or after a backslash. Complete it.");
        }
        int codePoint = pattern.codePointAt(at);
        at += Character.charCount(codePoint);
        if (escaped && codePoint == 'd') {
            return IntStream.rangeClosed('0', '9').boxed().toList();
        }
        if (escaped && (Ascii.isLetter(codePoint) || Ascii.isDigit(codePoint))) {
            throw new MaskwrightException(
                    "cannot use \\" + (char) codePoint + ". Write \\d, or list the characters as in [a-z].");
        }
        return List.of(codePoint);
    }

    private boolean take(char expected) {
        boolean found = at < pattern.length() && pattern.charAt(at) == expected;
        at += found ? 1 : 0;
        return found;
    }

    private static Template limited(Template template) {
        if (template.cost() > MOST_COST) {
            throw new MaskwrightException("allows texts of more than " + MOST_COST + " characters. Shorten it.");
        }
        return template;
    }
}
