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
        "lists/de.txt, b89d14e72968bfb24e3e4442218868a5e2363f495f1ba777fb15cf85baabcda9",
        "lists/es.txt, 16e30b7694c53c4ce25140f6ec745b83a055aaefcf9e92e979801b1e3f05faea",
        "lists/fr.txt, 57acb0bd50d82437322783116d23d15471e91eb82974661bd123a1b5b4d6542b",
        "lists/it.txt, 5e25449ec0f96d5e9094f27e788ec99887acdb36389c4a44af9d36465b412e2f",
        "lists/nl.txt, 79df75448edbf5c79dbde9e9f3476a4da6d9eab72e00b753b5456a2db1c1345e",
        "lists/pt.txt, 2eb0151c1b287d515e7e79eafc7270e4771d553db2f8dea49a1cc3f60520a6e1",
        "lists/stock.txt, d990d36ea338c9ce42d69e3d2e27a887f2e9bb63941a7251f4966d79235fc7b6",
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
