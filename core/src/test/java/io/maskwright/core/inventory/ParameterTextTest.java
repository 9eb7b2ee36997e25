package io.maskwright.core.inventory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParameterTextTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"365", "0,18,65", "/my lists/towns.csv", "a;b", "ends,", "\"quoted\" x=1", "", " ", "\\d{2,3}"})
    void anyValueReadsBack(String value) {
        Map<String, String> parameters = new TreeMap<>(Map.of("first", value, "second", value));
        assertThat(ParameterText.read(ParameterText.write(parameters))).contains(parameters);
    }

    @Test
    void readsWhatPeopleTypeAndNothingHalfWay() {
        assertThat(ParameterText.read("min: 1, max = 12;")).contains(Map.of("min", "1", "max", "12"));
        assertThat(ParameterText.read("value=two words")).isEmpty();
        assertThat(ParameterText.read("value=\"open")).isEmpty();
    }
}
