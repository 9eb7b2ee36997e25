package io.maskwright.core.verification;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.masking.Values;
import io.maskwright.core.masking.text.Ascii;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnType;
import io.maskwright.core.schema.ValueKind;
import java.util.Locale;
import java.util.UUID;
import java.util.regex.Pattern;

/**
 * How a column's values are compared. A target pads, rounds and reorders what it is given, so wherever a value does not
 * travel in the target's own form, both sides are brought to one spelling first.
 *
 * @param strict whether equal values are sure to be spelled alike, so that a difference is a fault
 */
record Spelling(Form form, ColumnType type, boolean strict, boolean emptyIsNull) {
    static final long NULL = 0x6e756c6c6e756c6cL;
    private static final Pattern PADS = Pattern.compile("(?i)(?:n?char|character|bpchar)\\b(?! varying).*");
    private static final Pattern LOSES_EMPTY = Pattern.compile("(?i)n?(?:varchar2|clob).*");
    private static final Pattern ROUNDS =
            Pattern.compile("real|float.*|binary_float|(?:small)?datetime|(?:small)?money");

    enum Form {
        /** The field as it travels. */
        FIELD,
        TEXT,
        /** The field as it travels, but for trailing spaces. */
        PADDED_FIELD,
        /** Trailing spaces do not count. */
        PADDED,
        /** Trailing zero bytes do not count. */
        BYTES,
        NUMBER,
        TIME,
        JSON,
        TRUTH,
        ADDRESS,
        /** Case, quotes and punctuation do not count. */
        LETTERS
    }

    static Spelling of(TableCopy copy, Column source, boolean intoFiles) {
        ColumnType type = copy.target().column(source.name()).orElseThrow().type();
        boolean masked = copy.masked().contains(source.name());
        boolean sameType =
                copy.format().equals(copy.loadFormat()) && source.type().base().equals(type.base());
        boolean paddedText = masked && type.kind() == ValueKind.TEXT;
        if (!intoFiles && ((sameType && !masked) || (!Cells.spellsOut(copy.loadFormat()) && !paddedText))) {
            return new Spelling(Form.FIELD, type, true, false);
        }
        if (!intoFiles && paddedText && copy.format().equals(copy.loadFormat())) {
            return new Spelling(Form.PADDED_FIELD, type, true, true);
        }
        Form form = form(type, masked);
        boolean known = switch (form) {
            case ADDRESS -> false;
            case LETTERS -> type.kind() == ValueKind.UUID || type.kind() == ValueKind.MAC_ADDRESS;
            default -> !ROUNDS.matcher(type.base()).matches() || (sameType && form == Form.TIME);
        };
        return new Spelling(
                form, type, known, masked || LOSES_EMPTY.matcher(type.base()).matches());
    }

    private static Form form(ColumnType type, boolean masked) {
        Form text = masked || PADS.matcher(type.base()).matches() ? Form.PADDED : Form.TEXT;
        if (type.trait() == ColumnType.Trait.ENUM) {
            return masked ? text : Form.LETTERS;
        }
        return switch (type.kind()) {
            case TEXT, DATE -> text;
            case DYNAMIC -> Canonical.storesNumbers(type) ? Form.NUMBER : text;
            case INTEGER, DECIMAL -> Form.NUMBER;
            case TIMESTAMP -> Form.TIME;
            case BINARY -> Form.BYTES;
            case IP_ADDRESS -> Form.ADDRESS;
            case UUID, MAC_ADDRESS -> Form.LETTERS;
            case DOCUMENT -> type.base().toLowerCase(Locale.ROOT).contains("xml") ? Form.LETTERS : Form.JSON;
            case OTHER -> type.base().equals("boolean") ? Form.TRUTH : Form.LETTERS;
        };
    }

    /** Whether the target is sure to give back the very bytes that it was given, padding aside. */
    boolean verbatim() {
        return form == Form.PADDED_FIELD
                || (form == Form.FIELD && type.kind() != ValueKind.TIMESTAMP)
                || (form == Form.PADDED && type.kind() != ValueKind.DYNAMIC);
    }

    /** Writes the hash of each row's field to every {@code step}th place of {@code out}. */
    void hash(Cells cells, int field, CellHash hash, long[] out, int first, int step) {
        if (form == Form.FIELD || form == Form.PADDED_FIELD) {
            byte[] bytes = cells.bytes();
            for (int row = 0, at = first; row < cells.rows(); row++, at += step) {
                int length = cells.length(row, field);
                int start = cells.start(row, field);
                int end = form == Form.FIELD || length < 0
                        ? start + length
                        : Ascii.unpaddedEnd(bytes, start, start + length);
                out[at] = length < 0 || (emptyIsNull && end == start) ? NULL : hash.hash(bytes, start, end);
            }
            return;
        }
        Values values = cells.text(field);
        for (int row = 0, at = first; row < cells.rows(); row++, at += step) {
            out[at] = values.isNull(row) ? NULL : hash(values, row, hash);
        }
    }

    private long hash(Values values, int row, CellHash hash) {
        byte[] bytes = values.bytes();
        int start = values.start(row);
        int end = start + values.length(row);
        if (form != Form.TEXT) {
            byte padding = (byte) (form == Form.BYTES ? 0 : ' ');
            while (end > start && bytes[end - 1] == padding) {
                end--;
            }
        }
        if (end == start && emptyIsNull) {
            return NULL;
        }
        String canonical = switch (form) {
            case FIELD, PADDED_FIELD, TEXT, PADDED, BYTES -> null;
            case NUMBER ->
                Canonical.isShortInteger(bytes, start, end) || Canonical.isNoNumber(bytes, start, end)
                        ? null
                        : Canonical.number(values.text(row), type);
            case TIME -> Canonical.time(values.text(row));
            case JSON -> Canonical.json(values.text(row));
            case TRUTH -> Canonical.truth(values.text(row));
            case ADDRESS -> Canonical.address(values.text(row));
            case LETTERS -> Canonical.letters(values.text(row));
        };
        if (canonical == null) {
            return hash.hash(bytes, start, end);
        }
        byte[] spelled = canonical.getBytes(UTF_8);
        return hash.hash(spelled, 0, spelled.length);
    }
}
