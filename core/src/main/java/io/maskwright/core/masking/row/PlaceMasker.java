package io.maskwright.core.masking.row;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.core.masking.NonConformantValue;
import io.maskwright.core.masking.RowContext;
import io.maskwright.core.masking.Shape;
import io.maskwright.core.masking.cipher.Keys;
import io.maskwright.core.masking.cipher.SipHash;
import io.maskwright.core.masking.inside.Prose;
import io.maskwright.core.masking.inside.TextMasker;
import io.maskwright.core.schema.ValueKind;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Gives the city, region and postal code of a row those of one other town. Each column finds that town by itself. */
public final class PlaceMasker extends TextMasker {
    public static final String CITY = "city";
    public static final String REGION = "region";
    public static final String POSTAL_CODE = "postal_code";

    private static final int LONGEST_CODE = 3;
    /** Those that both British and Dutch postal codes may end in. */
    private static final String LETTERS = "ABDEGHJLNPRTWXZ";

    private final String role;
    private final List<Town> towns;
    private final SipHash hash;
    private final boolean numeric;
    private final CharsetEncoder charset;

    /** A row's place, before or after. */
    private record Parts(String city, String region, String postalCode) {
        String get(String role) {
            return role.equals(CITY) ? city : role.equals(REGION) ? region : postalCode;
        }
    }

    public PlaceMasker(Keys keys, String role, String locale, Shape shape) {
        super(shape.maxLength());
        this.role = role;
        towns = Town.of(locale);
        hash = keys.hash("town");
        numeric = shape.kind() == ValueKind.INTEGER;
        charset = Charset.forName(shape.charset()).newEncoder();
    }

    public static boolean hasNumericPostalCodes(String locale) {
        return Town.of(locale).stream().allMatch(town -> town.postalCode().matches("[\\d#]+"));
    }

    @Override
    protected String mask(String text, RowContext rows, int index) {
        Function<String, String> read = name -> name.equals(role) ? text.strip() : rows.source(name, index);
        Parts source = new Parts(read.apply(CITY), read.apply(REGION), read.apply(POSTAL_CODE));
        String lead = !source.city().isEmpty()
                ? source.city()
                : !source.postalCode().isEmpty() ? source.postalCode() : source.region();
        long seed = hash(lead);
        long code = hash(source.postalCode());
        Parts nearest = null;
        for (int attempt = 0; attempt < towns.size(); attempt++) {
            Town town = towns.get(SipHash.below(towns.size(), hash.hash(seed, attempt)));
            Parts place = parts(town, source, code, rows);
            if (differs(town, place, source)) {
                if (fits(place, source, rows)) {
                    return spelled(place.get(role), text);
                }
                nearest = nearest == null ? place : nearest;
            }
        }
        if (nearest == null) {
            throw new NonConformantValue(index, "is too short to be told from any other place");
        }
        return spelled(nearest.get(role), text);
    }

    private long hash(String text) {
        byte[] bytes = Prose.fold(text).getBytes(UTF_8);
        return hash.hash(bytes, 0, bytes.length);
    }

    private Parts parts(Town town, Parts source, long code, RowContext rows) {
        boolean coded =
                source.region().length() <= LONGEST_CODE || town.region().length() > rows.maxLength(REGION);
        char[] postal = town.postalCode().toCharArray();
        for (int at = 0; at < postal.length; at++) {
            if (postal[at] == '#' || postal[at] == '?') {
                String choices = postal[at] == '#' ? "0123456789" : LETTERS;
                postal[at] = choices.charAt(SipHash.below(choices.length(), hash.hash(code, at)));
            }
        }
        return new Parts(town.name(), coded ? town.regionCode() : town.region(), new String(postal));
    }

    /** No part stays as it was, even where a column cuts it short or a number drops its leading zero. */
    private static boolean differs(Town town, Parts place, Parts source) {
        return !resembles(place.city(), source.city())
                && !resembles(town.region(), source.region())
                && !resembles(town.regionCode(), source.region())
                && !resembles(place.postalCode(), source.postalCode())
                && !resembles(place.postalCode().substring(1), source.postalCode());
    }

    private static boolean resembles(String candidate, String source) {
        return !source.isEmpty() && Prose.fold(candidate).startsWith(Prose.fold(source));
    }

    private static boolean fits(Parts place, Parts source, RowContext rows) {
        return Stream.of(CITY, REGION, POSTAL_CODE)
                .allMatch(part -> source.get(part).isEmpty() || place.get(part).length() <= rows.maxLength(part));
    }

    private String spelled(String part, String source) {
        if (numeric) {
            return part.replaceFirst("^0+(?=.)", "");
        }
        String cased = Prose.inCaseOf(source, part);
        return cut(charset.canEncode(cased) ? cased : Prose.withoutAccents(cased));
    }
}
