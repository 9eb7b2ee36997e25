package io.maskwright.core.masking;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.masking.format.AddressRewrite;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AddressTest {
    @Test
    void ipAddressesStayValidAndDistinct() {
        List<String> addresses = Column.sample(
                20_000,
                random -> random.nextBoolean()
                        ? random.ints(4, 0, 256).mapToObj(Integer::toString).collect(joining("."))
                        : "2001:db8::" + Integer.toHexString(random.nextInt(1 << 16)) + "/64");

        Column.of("IpAddress")
                .assertOneToOne(
                        addresses,
                        address -> AddressRewrite.isIp(address) + address.replaceAll("\\w(?=.*/)|\\d(?!.*/)", "x"));
    }

    @Test
    void macAddressesMaskAlikeInEverySpelling() {
        Column column = Column.of("MacAddress");
        column.assertOneToOne(
                Column.sample(20_000, random -> Column.draw(random, "0123456789abcdef", 12)),
                address -> address.matches("[0-9a-f]{12}"));

        assertThat(column.apply("08-00-2B-01-02-03").replace('-', ':'))
                .isEqualToIgnoringCase(column.apply("08:00:2b:01:02:03"));
    }

    @ParameterizedTest
    @CsvSource({
        "IpAddress, 256.1.1.1",
        "IpAddress, 10:30:00",
        "IpAddress, 1::2::3",
        "IpAddress, localhost",
        "MacAddress, 08:00:2b:01:02"
    })
    void refusesWhatIsNoAddress(String algorithm, String value) {
        Column.of(algorithm).assertRejects(value);
    }
}
