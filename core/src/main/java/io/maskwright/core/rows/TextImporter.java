package io.maskwright.core.rows;

import io.maskwright.core.masking.NonConformantValue;
import io.maskwright.core.masking.Values;
import io.maskwright.core.schema.ColumnType;
import io.maskwright.core.schema.ValueKind;
import java.math.BigDecimal;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Passes text on to a database that will parse it, unless the database would have to round it or guess at it. */
public record TextImporter(ColumnType type) implements FieldImporter {
    private static final Pattern SCALE = Pattern.compile("(?i)(?:numeric|decimal|number)\\(\\d+, ?(\\d+)\\).*");
    private static final Pattern NUMBER =
            Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d{1,3})?|NaN|-?Infinity");
    private static final Pattern WHOLE = Pattern.compile("[+-]?(0|[1-9]\\d*)");
    private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d|-?infinity");
    private static final Pattern TIMESTAMP = Pattern.compile(
            "\\d{4}-\\d\\d-\\d\\d(?:[ T]\\d\\d:\\d\\d(?::\\d\\d(?:\\.(\\d*?)0*)?)?(Z|[+-][\\d:]+)?)?|-?infinity");
    private static final Pattern TIME = Pattern.compile("-?\\d+:\\d\\d(?::\\d\\d(?:\\.(\\d*?)0*)?)?(?:[+-][\\d:]+)?");
    private static final Pattern DIGITS = Pattern.compile(".*\\((\\d)\\).*");
    private static final Pattern HEX = Pattern.compile("\\\\x(?:\\p{XDigit}{2})*+");

    @Override
    public void add(Values values, int index, boolean binary, RowBatch out) {
        if (type.kind() == ValueKind.BINARY || type.trait() == ColumnType.Trait.RAW) {
            String text = values.text(index);
            require(HEX.matcher(text).matches(), index, "is not binary data, written as \\x and hex digits");
            byte[] bytes = HexFormat.of().parseHex(text, 2, text.length());
            out.addField(bytes, 0, bytes.length);
            return;
        }
        switch (type.kind()) {
            case INTEGER ->
                require(
                        WHOLE.matcher(values.text(index)).matches(),
                        index,
                        "is not a whole number without leading zeros");
            case DECIMAL -> checkNumber(values.text(index), index);
            case DATE ->
                require(DATE.matcher(values.text(index)).matches(), index, "is not a date written as 2024-02-29");
            case TIMESTAMP -> checkTimestamp(values.text(index), index);
            case TEXT ->
                require(
                        values.length(index) <= type.maxLength()
                                || values.text(index).codePoints().count() <= type.maxLength(),
                        index,
                        "is too long");
            default -> checkOther(values.text(index), index);
        }
        out.addField(values.bytes(), values.start(index), values.length(index));
    }

    private void checkNumber(String text, int index) {
        require(NUMBER.matcher(text).matches(), index, "is not a number written as 1234.5");
        if (type.base().matches("real|float") && Character.isDigit(text.charAt(text.length() - 1))) {
            BigDecimal given = new BigDecimal(text);
            float nearest = given.floatValue();
            require(
                    Float.isFinite(nearest)
                            && new BigDecimal(nearest)
                                            .round(new java.math.MathContext(given.precision()))
                                            .compareTo(given)
                                    == 0,
                    index,
                    "has more digits than the column");
        }
        Matcher scale = SCALE.matcher(type.base());
        require(
                !scale.matches()
                        || !Character.isDigit(text.charAt(text.length() - 1))
                        || new BigDecimal(text).stripTrailingZeros().scale() <= Integer.parseInt(scale.group(1)),
                index,
                "has more decimal places than the column");
    }

    /** The database rejects what it cannot parse, but for these types it would take a number for something else. */
    private void checkOther(String text, int index) {
        String base = type.base();
        if (base.matches("time(\\(\\d\\))?( .*)?")) {
            Matcher time = TIME.matcher(text);
            require(time.matches(), index, "is not a time written as 13:45:00");
            requireFraction(time.group(1), index);
        }
        require(!base.startsWith("year") || text.length() == 4, index, "is not a year of four digits");
        require(
                !base.matches("(?s)(enum|set)\\(.*")
                        || !WHOLE.matcher(text).matches()
                        || base.contains("'" + text + "'"),
                index,
                "is not one of the column's labels");
    }

    private void requireFraction(@Nullable String fraction, int index) {
        Matcher digits = DIGITS.matcher(type.base());
        int kept = digits.matches()
                ? Integer.parseInt(digits.group(1))
                : type.base().contains("zone") ? 6 : 0;
        require(fraction == null || fraction.length() <= kept, index, "has a finer time than the column");
    }

    private void checkTimestamp(String text, int index) {
        Matcher time = TIMESTAMP.matcher(text);
        require(time.matches(), index, "is not a time written as 2024-02-29 13:45:00");
        requireFraction(time.group(1), index);
        require(
                time.group(2) == null || type.base().contains("with time zone"),
                index,
                "has a time zone, which the column would drop");
    }

    private static void require(boolean holds, int index, String reason) {
        if (!holds) {
            throw new NonConformantValue(index, reason);
        }
    }
}
