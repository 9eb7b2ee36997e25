package io.maskwright.core.masking.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.MessageDigest;
import java.util.Comparator;
import java.util.HexFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResourcesTest {
    /** A change to any of these files changes masked values. */
    @ParameterizedTest
    @CsvSource({
        "alphabets.txt, 93b188efc8117d662dd78078bcf5e7b5a3acdcf8be57b023e807094719352df0",
        "case-folding.txt, adf1a001bca9dee9b13aff7c186bd70505f5b52b5bc5070407bcb0ddb7295099",
        "cities.txt, af6f108cb0835f4108663ae2161407aae568264b21581790a869c33156c6a278",
        "filler.txt, b621cdd5107d4f7bb2c1a08c3127af00e44bdf6adb49f51b76802df47db0b699",
        "first-names.txt, a4807edc553caa1b2dcc29dc92b5653c92029c3aae3dff7965086698d39145e2",
        "last-names.txt, 7b004097e9f511ea0ce80c51ed44b7301aa460cd16bfb3b4602fe786a4b322bc",
        "streets.txt, 7ce8462497b1f7836491ca6863dd16f415352f050e1f64ba425402585f59af74",
    })
    void tablesAreFrozen(String name, String sha256) throws Exception {
        assertThat(HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(Resources.bytes(name))))
                .isEqualTo(sha256);
    }

    @ParameterizedTest
    @CsvSource({
        "first-names.txt, 1000, [A-Z][a-z]+",
        "last-names.txt, 1000, [A-Z][a-z]+",
        "streets.txt, 1000, [A-Z][a-z]+",
        "cities.txt, 1000, [A-Z][a-z]+( [A-Z][a-z]+)?",
        "filler.txt, 400, [a-z]+"
    })
    void wordListsAreLargeDistinctAndShortestFirst(String name, int fewest, String form) {
        assertThat(Resources.lines(name))
                .hasSizeGreaterThanOrEqualTo(fewest)
                .doesNotHaveDuplicates()
                .allMatch(word -> word.matches(form))
                .isSortedAccordingTo(Comparator.comparingInt(String::length));
    }
}
