package io.maskwright.core.masking.row;

import io.maskwright.core.masking.inside.Bundled;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A real town with its region.
 *
 * @param postalCode its postal codes, with {@code #} for any digit and {@code ?} for a letter
 */
record Town(String name, String region, String regionCode, String postalCode) {
    private static final Map<String, List<Town>> BY_LOCALE = new ConcurrentHashMap<>();

    /** The frozen list of a locale. */
    static List<Town> of(String locale) {
        return BY_LOCALE.computeIfAbsent(
                locale,
                unused -> Bundled.lines(Town.class, "towns.txt").stream()
                        .map(line -> line.split("\\|", -1))
                        .filter(region -> region[0].equals(locale))
                        .flatMap(region -> Arrays.stream(region, 3, region.length)
                                .map(town -> town.split("=", 2))
                                .map(town -> new Town(town[0], region[1], region[2], town[1])))
                        .toList());
    }
}
