package io.maskwright.core.masking;

import io.maskwright.core.masking.substitute.PhraseLookup;
import io.maskwright.core.masking.text.Decimals;
import io.maskwright.core.masking.text.Phrases;
import io.maskwright.core.schema.ValueKind;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;

/** Puts Lookup together, from a stock list or the user's file. */
final class ListLookup implements Algorithm.Behavior {
    private static final Parameter LIST = Parameter.choice(
                    "list",
                    "The stock list to pick from, unless there is a file",
                    List.of(
                            "words",
                            "companies",
                            "hospitals",
                            "schools",
                            "address_line2",
                            "urls",
                            "swift_codes",
                            "us_states",
                            "us_state_codes",
                            "us_counties"))
            .implied();
    private static final Parameter FILE =
            Parameter.file("file", "Your own list: a value on each line, or a CSV file with a line of headings");
    private static final Parameter COLUMN =
            Parameter.text("column", "The heading of the values, in a CSV file with several columns", "");

    /** Each unit of a run makes a masker. An entry goes when its plan does. */
    private static final Map<String, Phrases> PARSED = Collections.synchronizedMap(new WeakHashMap<>());

    @Override
    public List<Parameter> parameters() {
        return List.of(LIST, FILE, COLUMN);
    }

    @Override
    public Mask complete(Mask mask) {
        if (FILE.isDefaultIn(mask)) {
            if (!COLUMN.isDefaultIn(mask)) {
                throw COLUMN.invalid(mask, "names a column of a file. Give \"file\" too.");
            }
            return mask;
        }
        return mask.withContents(Map.of(FILE.name(), new ListFile(FILE.textIn(mask)).read(COLUMN.textIn(mask))));
    }

    @Override
    public boolean needsLabels(Shape shape) {
        return shape.kind() == ValueKind.OTHER;
    }

    @Override
    public Optional<String> objection(Mask mask, Shape shape) {
        Storable column = new Storable(shape);
        return PhraseLookup.hasChoices(phrases(mask, shape), column, shape.maxLength())
                ? Optional.empty()
                : Optional.of("Lookup's list has fewer than two different values for this column, which takes "
                        + column.expects() + ". Give it a file of such values.");
    }

    @Override
    public Masker masker(MaskingKey key, Mask mask, Shape shape) {
        return SubstitutingMasker.lookup(
                new PhraseLookup(
                        new AlgorithmKeys(key, "Lookup/1"),
                        phrases(mask, shape),
                        new Storable(shape),
                        shape.maxLength()),
                shape.maxLength(),
                "resembles every value of its list");
    }

    private static Phrases phrases(Mask mask, Shape shape) {
        if (FILE.isDefaultIn(mask)) {
            return Phrases.frozen("stock", LIST.textIn(mask));
        }
        String content = mask.contents().get(FILE.name());
        if (content == null) {
            throw FILE.invalid(mask, "came without the file's content. Plan the job again.");
        }
        Phrases listed = PARSED.computeIfAbsent(
                content, lines -> new Phrases(lines.lines().toList()));
        return shape.holdsOnlyNumbers()
                ? new Phrases(listed.texts().stream().map(ListLookup::plain).toList())
                : listed;
    }

    private static String plain(String text) {
        BigDecimal number = Decimals.parse(text);
        return number == null ? text : number.toPlainString();
    }
}
