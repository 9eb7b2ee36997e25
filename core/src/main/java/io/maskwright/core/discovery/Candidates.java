package io.maskwright.core.discovery;

import static java.util.stream.Collectors.toSet;

import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.masking.Parameter;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The masks to try on a column, from the most wanted to the last resort. */
final class Candidates {
    /** Day first comes before month first; a sample of any size rules the wrong one out. */
    private static final List<String> DATES = List.of(
            "dd/MM/yyyy",
            "MM/dd/yyyy",
            "d/M/yyyy",
            "M/d/yyyy",
            "dd.MM.yyyy",
            "d.M.yyyy",
            "dd-MM-yyyy",
            "MM-dd-yyyy",
            "d-M-yyyy",
            "yyyy/MM/dd",
            "yyyy.MM.dd",
            "yyyy-M-d",
            "yyyyMMdd",
            "ddMMyyyy",
            "MMddyyyy",
            "dd-MMM-yyyy",
            "dd-MMM-yy",
            "ddMMMyyyy",
            "d MMM yyyy",
            "d MMMM yyyy",
            "MMM d, yyyy",
            "MMMM d, yyyy",
            "dd/MM/yy",
            "MM/dd/yy",
            "M/d/yy",
            "dd.MM.yy",
            "yyMMdd");

    private static final List<String> TIMES = List.of("", " HH:mm:ss", " H:mm", " h:mm:ss a");

    /** A number in a CHECK, but not the precision of a cast. */
    private static final Pattern BOUND =
            Pattern.compile("(?i)(<=?|>=?|BETWEEN|AND)[\\s(']*(-?\\d{1,9}(?:\\.\\d+)?)\\b(?!-)");

    private static final Pattern CATEGORY =
            Pattern.compile("'\\^?(?:\\[(\\p{L})|\\(?([\\p{L}\\d][\\p{L}\\d +/-]{0,99}))");

    private Candidates() {}

    /**
     * Lists the masks lazily.
     *
     * @param wanted the policy's mask, if there is one, and the domain's
     * @param checks the conditions of the CHECKs on the column alone
     */
    static Stream<Mask> after(List<Mask> wanted, List<String> checks) {
        Stream<Mask> own = wanted.stream().flatMap(mask -> variants(mask, checks));
        Stream<Mask> general = Stream.of(
                        "Scramble",
                        "Document",
                        "Placeholder",
                        "IpAddress",
                        "MacAddress",
                        "DateShift",
                        "Null",
                        "Constant",
                        "Label")
                .map(name -> Algorithms.resolve(name, Map.of(), null));
        Stream<Mask> last = wanted.stream()
                .filter(mask -> mask.algorithm().equals("Constant"))
                .flatMap(mask -> categories(checks).map(value -> with(mask, Map.of("value", value))));
        return Stream.concat(own, Stream.concat(general, last)).distinct();
    }

    /** What a CHECK that is no plain list may allow, as in {@code c = 'M' OR c = 'F'} and {@code c ~ '^[MF]$'}. */
    private static Stream<String> categories(List<String> checks) {
        return checks.stream()
                .flatMap(check -> CATEGORY.matcher(check).results())
                .map(found -> found.group(found.group(1) == null ? 2 : 1));
    }

    private static Stream<Mask> variants(Mask mask, List<String> checks) {
        Stream<Mask> others = switch (mask.algorithm()) {
            case "DateShift" ->
                Stream.concat(
                        // A shorter move may stay within a CHECK or a partition.
                        Stream.of("30", "7").map(days -> with(mask, Map.of("days", days))),
                        TIMES.stream()
                                .flatMap(time -> DATES.stream().map(date -> date + time))
                                .map(format -> new Mask(mask.algorithm(), mask.parameters(), format)));
            default -> Stream.empty();
        };
        // A sample may have no value near a bound, so the bounds are kept whether or not it would break them.
        return Stream.concat(Stream.of(mask.algorithm().equals("Variance") ? bounded(mask, checks) : mask), others);
    }

    private static Mask bounded(Mask mask, List<String> checks) {
        Map<String, String> bounds = new HashMap<>();
        for (MatchResult bound :
                BOUND.matcher(String.join(" ; ", checks)).results().toList()) {
            String operator = bound.group(1).toUpperCase(Locale.ROOT);
            BigDecimal number = new BigDecimal(bound.group(2));
            boolean lower = operator.startsWith(">") || operator.equals("BETWEEN");
            // A positive number never reaches zero anyway.
            if (!lower || number.signum() != 0) {
                BigDecimal inside = operator.length() == 1
                        ? number.setScale(0, lower ? RoundingMode.FLOOR : RoundingMode.CEILING)
                                .add(BigDecimal.valueOf(lower ? 1 : -1))
                        : number.setScale(0, lower ? RoundingMode.CEILING : RoundingMode.FLOOR);
                bounds.put(lower ? "min" : "max", inside.toPlainString());
            }
        }
        bounds.keySet().retainAll(defaults(mask));
        return with(mask, bounds);
    }

    /** The names of the parameters that a mask leaves at their defaults. */
    static Set<String> defaults(Mask mask) {
        return Algorithms.of(mask).parameters().stream()
                .filter(parameter ->
                        parameter.defaultText().equals(mask.parameters().get(parameter.name())))
                .map(Parameter::name)
                .collect(toSet());
    }

    private static Mask with(Mask mask, Map<String, String> changed) {
        Map<String, String> parameters = new HashMap<>(mask.parameters());
        parameters.putAll(changed);
        return new Mask(mask.algorithm(), parameters, mask.dateFormat());
    }
}
