package io.maskwright.core.masking.inside;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.masking.NonConformantValue;
import io.maskwright.core.masking.RowContext;
import io.maskwright.core.masking.Shape;
import io.maskwright.core.masking.Trait;
import io.maskwright.core.masking.cipher.Keys;
import io.maskwright.core.masking.document.Leaves;
import io.maskwright.core.masking.text.Ascii;
import io.maskwright.core.schema.ValueKind;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Masks what paths name in a document. Only the leaves that change are rewritten, so the rest arrives exactly. */
public final class PathMasker extends TextMasker {
    /** What becomes of the data that no path names. */
    public enum Others {
        SEARCH,
        SCRAMBLE,
        KEEP
    }

    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,100}(?:\\.\\d{1,100})?(?:[eE][-+]?\\d{1,2})?");

    private final Markup markup;
    private final List<NestedRules.Rule> rules;
    private final Position root;
    private final @Nullable OneValue[] maskers;
    private final Others others;
    private final @Nullable KeptKeys keptKeys;
    private final TextSearch search;

    /** @param keptKeys the keys that stay while the others are scrambled; null if keys are only searched */
    public PathMasker(
            Markup markup,
            List<NestedRules.Rule> rules,
            Others others,
            @Nullable List<String> keptKeys,
            MaskingKey key,
            Keys keys,
            Shape shape) {
        super(shape.maxLength());
        this.markup = markup;
        this.rules = rules;
        this.others = others;
        root = markup.root(rules.stream().map(NestedRules.Rule::key).toList());
        this.keptKeys = keptKeys == null
                ? null
                : new KeptKeys(Stream.concat(keptKeys.stream(), root.names()).toList());
        maskers = rules.stream()
                .map(rule -> rule.mask() == null ? null : OneValue.of(rule.mask(), key, leafShape(shape)))
                .toArray(OneValue[]::new);
        search = new TextSearch(key, keys, shape, Lexicon.ENGLISH, Spare.UNCERTAIN);
    }

    public static Shape leafShape(Shape column) {
        return new Shape(ValueKind.TEXT, Shape.UNLIMITED, column.charset());
    }

    @Override
    protected String mask(String document, RowContext rows, int index) {
        List<Leaf> leaves = markup.leaves(document, root, this::writesNull);
        KnownValues known = KnownValues.of(rows, index);
        RowContext row = rows.select(new int[] {index});
        @Nullable String[] masked = new String[leaves.size()];
        // Text is searched last, when the document's other values are known.
        for (boolean searched : new boolean[] {false, true}) {
            for (int at = 0; at < masked.length; at++) {
                Leaf leaf = leaves.get(at);
                if (isSearched(leaf) == searched) {
                    masked[at] = leaf.rule() == Position.UNNAMED ? unnamed(leaf, known) : named(leaf, known, row);
                }
            }
        }
        String result = assemble(document, leaves, masked, false);
        result = surelyFits(result, document) ? result : assemble(document, leaves, masked, true);
        if (!fits(result)) {
            throw new NonConformantValue(0, "is too long for its column once it is masked");
        }
        return result;
    }

    private boolean writesNull(int rule) {
        Mask mask = rules.get(rule).mask();
        return mask != null && Algorithms.of(mask).has(Trait.WRITES_NULL);
    }

    private boolean isSearched(Leaf leaf) {
        OneValue masker = leaf.rule() == Position.UNNAMED ? null : maskers[leaf.rule()];
        return masker == null || masker.masker() instanceof FreeTextMasker;
    }

    private @Nullable String named(Leaf leaf, KnownValues known, RowContext row) {
        OneValue masker = maskers[leaf.rule()];
        if (masker == null) {
            return leaf.text();
        }
        if (leaf.form() == Leaf.Form.FLAG) {
            return Leaves.ANY_FLAG;
        }
        if (masker.masker() instanceof FreeTextMasker prose) {
            return prose.mask(leaf.text(), known);
        }
        NestedRules.Rule rule = rules.get(leaf.rule());
        try {
            String masked = masker.mask(plain(leaf), row);
            known.add(requireNonNull(rule.mask()), leaf.text(), requireNonNullElse(masked, ""));
            return masked;
        } catch (NonConformantValue value) {
            throw new NonConformantValue(0, "holds one at " + rule.key() + " that " + value.getMessage());
        }
    }

    private String unnamed(Leaf leaf, KnownValues known) {
        // What is no XML at all reads as loose text too, and no path can name that.
        if (leaf.form() == Leaf.Form.LOOSE && others != Others.SCRAMBLE) {
            throw Markup.malformed("is not XML, or has text outside its elements");
        }
        if (leaf.form() == Leaf.Form.KEY && keptKeys != null) {
            return keptKeys.mask(leaf.text(), search::whole, search::scramble);
        }
        if (leaf.form() == Leaf.Form.NAME) {
            return keptKeys == null ? leaf.text() : keptKeys.mask(leaf.text(), search::scramble, search::scramble);
        }
        if (others == Others.KEEP || leaf.text().isBlank()) {
            return leaf.text();
        }
        if (leaf.form() == Leaf.Form.KEY) {
            // Some objects are keyed by email address. A plain word is the document's own vocabulary.
            return leaf.text().chars().anyMatch(code -> code == '@' || code == ' ' || Ascii.isDigit(code))
                    ? search.mask(leaf.text(), known)
                    : leaf.text();
        }
        if (others == Others.SCRAMBLE) {
            return Leaves.isFlag(leaf.text()) ? Leaves.ANY_FLAG : search.scramble(plain(leaf));
        }
        // One long number in ten passes for a card, and a row's masked id may equal any count.
        return (leaf.form() == Leaf.Form.LITERAL || leaf.form() == Leaf.Form.FLAG)
                        && (leaf.text().length() < 7 || known.get(leaf.text()) == null)
                ? leaf.text()
                : search.mask(leaf.text(), known);
    }

    /** A number as a column would give it, with no exponent and no trailing zero. */
    private static String plain(Leaf leaf) {
        return leaf.form() == Leaf.Form.LITERAL && NUMBER.matcher(leaf.text()).matches()
                ? new BigDecimal(leaf.text()).stripTrailingZeros().toPlainString()
                : leaf.text();
    }

    /** @param tight whether a leaf that would grow is scrambled instead, which keeps its length */
    private String assemble(String document, List<Leaf> leaves, @Nullable String[] masked, boolean tight) {
        StringBuilder out = new StringBuilder(document.length() + 32);
        int copied = 0;
        for (int at = 0; at < masked.length; at++) {
            Leaf leaf = leaves.get(at);
            if (!leaf.text().equals(masked[at])) {
                String spelled = markup.spell(document, leaf, masked[at]);
                if (tight && masked[at] != null && spelled.length() > leaf.end() - leaf.start()) {
                    spelled = markup.spell(document, leaf, search.scramble(leaf.text()));
                }
                out.append(document, copied, leaf.start()).append(spelled);
                copied = leaf.end();
            }
        }
        return out.append(document, copied, document.length()).toString();
    }
}
