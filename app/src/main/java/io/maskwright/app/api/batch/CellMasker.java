package io.maskwright.app.api.batch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import io.maskwright.core.masking.Algorithm;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.masking.Masker;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.masking.NonConformantValue;
import io.maskwright.core.masking.RowContext;
import io.maskwright.core.masking.RowMasker;
import io.maskwright.core.masking.Shape;
import io.maskwright.core.masking.Trait;
import io.maskwright.core.masking.Values;
import io.maskwright.core.rows.Numbers;
import io.maskwright.core.schema.ValueKind;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Masks one column of a body as a job masks a column of text or of numbers. A number stays a number where it can. */
final class CellMasker {
    private static final int CHUNK = 2_048;
    private static final byte[] NULL = "null".getBytes(UTF_8);
    private static final byte[] QUOTE = {'"'};
    private static final Pattern JSON_NUMBER = Pattern.compile("-?(?:0|[1-9]\\d*)(?:\\.\\d+)?");
    private static final Pattern HUGE_EXPONENT = Pattern.compile("[eE][-+]?0*[1-9]\\d{3}");

    /** A kind of cell, and the kinds of column that it may be masked as, the closest first. */
    private enum Lane {
        TEXT(ValueKind.TEXT, ValueKind.DYNAMIC, ValueKind.DOCUMENT),
        WHOLE(ValueKind.INTEGER, ValueKind.DECIMAL, ValueKind.DYNAMIC, ValueKind.TEXT),
        FRACTION(ValueKind.DECIMAL, ValueKind.DYNAMIC, ValueKind.TEXT);

        @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
        private final List<ValueKind> kinds;

        Lane(ValueKind... kinds) {
            this.kinds = List.of(kinds);
        }
    }

    private final Mask mask;
    private final Algorithm algorithm;
    private final MaskingKey key;
    private final RowContext rows;
    private final boolean failOnNonConformant;
    private final Map<Lane, Masker> maskers = new EnumMap<>(Lane.class);
    private int nonConformant;

    CellMasker(Mask mask, MaskingKey key, RowContext rows, boolean failOnNonConformant) {
        this.rows = rows;
        this.mask = mask;
        this.algorithm = Algorithms.of(mask);
        this.key = key;
        this.failOnNonConformant = failOnNonConformant;
    }

    /** The JSON of each masked cell. Throws a {@link NonConformantValue} with the index of the cell, if it is to fail. */
    Values mask(Cells cells) {
        Values json = new Values(cells.count(), 0);
        for (int from = 0; from < cells.count(); from += CHUNK) {
            int to = Math.min(cells.count(), from + CHUNK);
            try {
                mask(cells, from, to, json);
            } catch (NonConformantValue somewhere) {
                for (int index = from; index < to; index++) {
                    maskOne(cells, index, json);
                }
            }
        }
        return json;
    }

    /** How many values were answered with null because they did not conform. */
    int nonConformant() {
        return nonConformant;
    }

    private void maskOne(Cells cells, int index, Values json) {
        try {
            mask(cells, index, index + 1, json);
        } catch (NonConformantValue value) {
            if (failOnNonConformant) {
                throw new NonConformantValue(index, String.valueOf(value.getMessage()));
            }
            nonConformant++;
            json.add(NULL, 0, NULL.length);
        }
    }

    /** Adds all of the cells, or none. */
    private void mask(Cells cells, int from, int to, Values json) {
        @Nullable Lane[] lanes = new Lane[to - from];
        Map<Lane, Values> values = new EnumMap<>(Lane.class);
        if (!algorithm.has(Trait.WRITES_NULL)) {
            for (int index = from; index < to; index++) {
                lanes[index - from] = sort(cells, index, values);
            }
        }
        values.replaceAll((lane, source) -> RowMasker.mask(
                maskers.computeIfAbsent(lane, this::masker),
                source,
                rows.equals(RowContext.NONE)
                        ? rows
                        : rows.select(IntStream.range(from, to)
                                .filter(index -> lanes[index - from] == lane)
                                .toArray())));
        int[] next = new int[Lane.values().length];
        for (Lane lane : lanes) {
            if (lane == null) {
                json.add(NULL, 0, NULL.length);
            } else {
                encode(requireNonNull(values.get(lane)), next[position(lane)]++, lane != Lane.TEXT, json);
            }
        }
    }

    /** Adds a cell to its lane, which is null for a NULL. */
    private static @Nullable Lane sort(Cells cells, int index, Map<Lane, Values> lanes) {
        return switch (cells.type(index)) {
            case NULL -> null;
            case TEXT -> {
                cells.addText(index, lanes.computeIfAbsent(Lane.TEXT, unused -> new Values(16, 0)));
                yield Lane.TEXT;
            }
            case NUMBER -> {
                String number = cells.json(index);
                boolean whole = number.indexOf('.') < 0 && number.indexOf('e') < 0 && number.indexOf('E') < 0;
                if (!whole && HUGE_EXPONENT.matcher(number).find()) {
                    throw new NonConformantValue(index, "is a number with an exponent of over 999");
                }
                Lane lane = whole ? Lane.WHOLE : Lane.FRACTION;
                lanes.computeIfAbsent(lane, unused -> new Values(16, 0))
                        .add(whole && !number.equals("-0") ? number : Numbers.plain(number));
                yield lane;
            }
            case OTHER -> throw new NonConformantValue(index, "is neither text nor a number");
        };
    }

    private Masker masker(Lane lane) {
        return lane.kinds.stream()
                .map(Shape::of)
                .filter(shape -> algorithm.misfit(mask, shape).isEmpty())
                .findFirst()
                .map(shape -> algorithm.masker(key, mask, shape))
                .orElse(values -> {
                    throw new NonConformantValue(
                            0, "is " + (lane == Lane.TEXT ? "text" : "a number") + ", which it cannot mask");
                });
    }

    @SuppressWarnings("EnumOrdinal") // It only indexes an array of counters.
    private static int position(Lane lane) {
        return lane.ordinal();
    }

    private static void encode(Values masked, int index, boolean wasNumber, Values json) {
        byte[] bytes = masked.bytes();
        int start = masked.start(index);
        int length = masked.length(index);
        if (masked.isNull(index)) {
            json.add(NULL, 0, NULL.length);
        } else if (wasNumber && JSON_NUMBER.matcher(masked.text(index)).matches()) {
            json.add(bytes, start, length);
        } else {
            json.append(QUOTE, 0, 1);
            if (needsEscapes(bytes, start, start + length)) {
                byte[] escaped = JsonStringEncoder.getInstance().quoteAsUTF8(masked.text(index));
                json.append(escaped, 0, escaped.length);
            } else {
                json.append(bytes, start, length);
            }
            json.add(QUOTE, 0, 1);
        }
    }

    private static boolean needsEscapes(byte[] bytes, int start, int end) {
        for (int at = start; at < end; at++) {
            if (bytes[at] == '"' || bytes[at] == '\\' || (bytes[at] & 0xff) < ' ') {
                return true;
            }
        }
        return false;
    }
}
