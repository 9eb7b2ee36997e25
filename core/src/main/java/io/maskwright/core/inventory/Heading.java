package io.maskwright.core.inventory;

import io.maskwright.core.masking.Mask;
import io.maskwright.core.masking.OnNonConformant;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** The columns of an exported inventory, in their order. */
enum Heading {
    SCHEMA("schema_name"),
    TABLE("table_name"),
    COLUMN("column_name", "field_name"),
    DECISION,
    ALGORITHM("algorithm_name"),
    PARAMETERS,
    DATE_FORMAT,
    REASON,
    DOMAIN("domain_name"),
    CONFIDENCE,
    EVIDENCE,
    TYPE,
    KEY,
    KEY_GROUP,
    CHANGED,
    ON_NON_CONFORMANT,
    ALGORITHM_FIELD_NAME,
    ALGORITHM_GROUP_NO;

    @SuppressWarnings("ImmutableEnumChecker") // List.of gives an immutable list.
    private final List<String> synonyms;

    Heading(String... synonyms) {
        this.synonyms = List.of(synonyms);
    }

    static Optional<Heading> named(String cell) {
        String typed = folded(cell);
        return Arrays.stream(values())
                .filter(heading -> folded(heading.name()).equals(typed)
                        || heading.synonyms.stream().map(Heading::folded).anyMatch(typed::equals))
                .findFirst();
    }

    /** What is left of a word when its letter case, spaces and punctuation do not count. */
    static String folded(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
    }

    static String words(Enum<?> value) {
        return value.name().equals("NONE")
                ? ""
                : value.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    String title() {
        return name().toLowerCase(Locale.ROOT);
    }

    String cell(InventoryRow row) {
        return switch (this) {
            case SCHEMA -> row.column().table().schema();
            case TABLE -> row.column().table().name();
            case COLUMN -> row.column().column();
            case DECISION -> words(row.decision());
            case ALGORITHM -> ofMask(row, Mask::algorithm);
            case PARAMETERS -> ofMask(row, mask -> ParameterText.write(mask.parameters()));
            case DATE_FORMAT -> ofMask(row, mask -> Objects.toString(mask.dateFormat(), ""));
            case REASON -> Objects.toString(row.reason(), "");
            case DOMAIN -> Objects.toString(row.domain(), "");
            case CONFIDENCE -> Objects.toString(row.review().assessment().confidence(), "");
            case EVIDENCE -> String.join("; ", row.review().assessment().evidence());
            case TYPE -> Objects.toString(row.review().definition().type(), "");
            case KEY -> words(row.review().definition().key());
            case KEY_GROUP -> Objects.toString(row.review().definition().keyGroup(), "");
            case CHANGED -> words(row.review().changed());
            case ON_NON_CONFORMANT ->
                ofMask(
                        row,
                        mask -> mask.options().onNonConformant() == OnNonConformant.FAIL
                                ? ""
                                : words(mask.options().onNonConformant()));
            case ALGORITHM_FIELD_NAME ->
                ofMask(row, mask -> Objects.toString(mask.options().role(), ""));
            case ALGORITHM_GROUP_NO ->
                ofMask(row, mask -> Objects.toString(mask.options().group(), ""));
        };
    }

    private static String ofMask(InventoryRow row, Function<Mask, String> part) {
        return row.mask() == null ? "" : part.apply(row.mask());
    }
}
