package io.maskwright.core.discovery;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.job.Fields;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.masking.text.Ascii;
import io.maskwright.core.problem.MaskwrightException;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** Reads the fields of a domain file. */
final class DomainReader {
    private static final int MOST = 1_000_000;

    private DomainReader() {}

    static List<Domain> domains(Fields file) {
        List<Domain> domains = file.objects("domains", DomainReader::domain);
        if (domains.isEmpty()) {
            file.problem("domains", "lists no domain. Add one.");
        }
        return domains;
    }

    /** The algorithm and parameters of a domain or a policy's entry. */
    static Mask mask(Fields fields) {
        String algorithm = fields.requiredText("algorithm_name");
        Map<String, String> parameters = fields.settings("parameters");
        String dateFormat = fields.text("date_format");
        try {
            return Algorithms.resolve(algorithm.isEmpty() ? "Null" : algorithm, parameters, dateFormat);
        } catch (MaskwrightException invalid) {
            fields.problem("algorithm_name", String.valueOf(invalid.getMessage()));
            return new Mask(algorithm, Map.of(), null);
        }
    }

    private static Domain domain(Fields fields) {
        Domain domain = new Domain(
                fields.requiredText("domain_name"),
                requireNonNullElse(fields.text("description"), ""),
                mask(fields),
                types(fields),
                new Domain.Names(
                        fields.texts("names"),
                        fields.texts("weak_names"),
                        words(fields, "except"),
                        words(fields, "despite"),
                        pattern(fields, "shape"),
                        fields.choice("weak_names_need", Closeness.PERSON)),
                fields.objects("values", DomainReader::rule),
                new Domain.Setting(fields.choice("marks", Closeness.NONE), fields.flag("locates", false)));
        if (domain.names().strong().isEmpty()
                && domain.names().weak().isEmpty()
                && domain.rules().isEmpty()) {
            fields.problem("names", "is needed to recognize the domain. Add \"names\", \"values\" or both.");
        }
        return domain;
    }

    private static Set<ValueType> types(Fields fields) {
        List<ValueType> choices = List.copyOf(EnumSet.range(ValueType.TEXT, ValueType.DOCUMENT));
        List<String> spellings = choices.stream().map(Fields::spelling).toList();
        Set<ValueType> types = EnumSet.noneOf(ValueType.class);
        for (String type : fields.texts("types")) {
            if (spellings.contains(type)) {
                types.add(choices.get(spellings.indexOf(type)));
            } else {
                fields.problem("types", "may list only " + String.join(", ", spellings) + ".");
            }
        }
        return types.isEmpty() ? EnumSet.of(ValueType.TEXT, ValueType.NUMBER) : types;
    }

    private static ValueRule rule(Fields fields) {
        Set<String> words = new HashSet<>();
        fields.texts("words").forEach(word -> words.add(String.join(" ", Words.in(word))));
        ValueRule.Test test = new ValueRule.Test(
                range(fields, "length"),
                range(fields, "digits"),
                words,
                pattern(fields, "pattern"),
                fields.choice("check", ValueCheck.NONE));
        if (words.isEmpty() && test.pattern() == null && test.check() == ValueCheck.NONE) {
            fields.problem("pattern", "is needed to test values. Add a valid \"pattern\", \"words\" or \"check\".");
        }
        return new ValueRule(
                test,
                requireNonNullElse(fields.text("says"), "match the domain's pattern"),
                requireNonNullElse(fields.smallCount("percent", 100), 70),
                requireNonNullElse(fields.smallCount("least", 100), 3),
                fields.choice("needs", ValueRule.Needs.NOTHING),
                fields.texts("near"),
                requireNonNullElse(fields.smallCount("within", 100), 2),
                fields.flag("unnamed", false),
                fields.flag("one_per_person", false),
                fields.flag("in_text", false));
    }

    private static ValueRule.Range range(Fields fields, String name) {
        String text = requireNonNullElse(fields.text(name), "0-" + MOST);
        String[] ends = text.split("-", -1);
        if (ends.length <= 2
                && Arrays.stream(ends)
                        .allMatch(end -> !end.isEmpty()
                                && end.length() < 9
                                && end.chars().allMatch(Ascii::isDigit))) {
            ValueRule.Range range =
                    new ValueRule.Range(Integer.parseInt(ends[0]), Integer.parseInt(ends[ends.length - 1]));
            if (range.min() <= range.max()) {
                return range;
            }
        }
        fields.problem(name, "must be a number or a range, such as \"9\" or \"9-11\".");
        return new ValueRule.Range(0, MOST);
    }

    private static Set<String> words(Fields fields, String name) {
        Set<String> words = new HashSet<>();
        fields.texts(name).forEach(word -> words.addAll(NameWords.split(word)));
        return words;
    }

    private static @Nullable Pattern pattern(Fields fields, String name) {
        String text = fields.text(name);
        try {
            return text == null ? null : Pattern.compile(text);
        } catch (PatternSyntaxException invalid) {
            fields.problem(name, "is not a regular expression: " + invalid.getDescription() + ".");
            return null;
        }
    }
}
