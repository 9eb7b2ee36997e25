package io.maskwright.core.masking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.maskwright.core.schema.ValueKind;
import java.util.List;
import java.util.Optional;

/** Writes one value in every row. */
final class Constant implements Algorithm.Behavior {
    private static final Parameter VALUE = Parameter.text(
            "value",
            "What to write. Without it: REDACTED, 0, 1970-01-01, or one of the values that the column lists",
            "");
    private static final List<String> NEUTRAL_LABELS =
            List.of("unknown", "unspecified", "undisclosed", "other", "none", "u", "x");

    @Override
    public List<Parameter> parameters() {
        return List.of(VALUE);
    }

    @Override
    public boolean needsLabels(Shape shape) {
        return shape.kind() == ValueKind.OTHER;
    }

    @Override
    public Optional<String> objection(Mask mask, Shape shape) {
        Storable column = new Storable(shape);
        return column.cut(value(mask, shape)) != null
                ? Optional.empty()
                : Optional.of("Constant's value does not fit the column, which takes " + column.expects()
                        + ". Give it another \"value\".");
    }

    @Override
    public Masker masker(MaskingKey key, Mask mask, Shape shape) {
        byte[] value =
                requireNonNull(new Storable(shape).cut(value(mask, shape))).getBytes(UTF_8);
        return SubstitutingMasker.lookup(
                (bytes, start, end, out) -> {
                    out.append(value);
                    return true;
                },
                shape.maxLength());
    }

    private static String value(Mask mask, Shape shape) {
        if (!VALUE.isDefaultIn(mask)) {
            return VALUE.textIn(mask);
        }
        List<String> labels = LabelMasker.usable(shape.labels());
        if (!labels.isEmpty()) {
            return NEUTRAL_LABELS.stream()
                    .flatMap(neutral -> labels.stream().filter(neutral::equalsIgnoreCase))
                    .findFirst()
                    .orElse(labels.get(0));
        }
        return shape.holdsOnlyNumbers() ? "0" : shape.holdsOnlyDates() ? "1970-01-01" : "REDACTED";
    }
}
