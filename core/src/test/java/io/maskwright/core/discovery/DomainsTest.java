package io.maskwright.core.discovery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.masking.Mask;
import io.maskwright.core.testing.DatabaseTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DomainsTest extends DatabaseTest {
    @Test
    void hasDelphixNamesAndDescribesEachDomain() {
        assertThat(Domains.load(folder).all())
                .hasSizeGreaterThanOrEqualTo(60)
                .allMatch(domain -> !domain.description().isBlank())
                .extracting(Domain::name)
                .contains("CREDIT CARD", "IP ADDRESS", "DOB", "DRIVING_LC", "TELEPHONE_NO", "ZIP");
    }

    @Test
    void findsAUsersOwnDomain() throws IOException {
        write("domains/own.json", """
                {'version': 1, 'domains': [{'domain_name': 'BADGE', 'algorithm_name': 'Scramble', 'names': ['badge'],
                  'values': [{'pattern': 'B-[0-9]{4}', 'says': 'look like badges'}]}]}""");
        String url = sqlite().load("CREATE TABLE t (c1 text); INSERT INTO t VALUES ('B-1000'), ('B-1001'), ('B-1002')")
                .url();

        ColumnProfile column = new Profiling(Domains.load(folder), Set.of(), true, Map.of())
                .of(url)
                .columns()
                .get(0);

        assertThat(column.domain()).isEqualTo("BADGE");
        assertThat(column.evidence()).containsExactly("100% of 3 distinct values look like badges");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            2 | 'names': ['a']                   | must have "version": 1
            1 | 'nmes': ['a']                    | Did you mean "names"?
            1 | 'values': [{'pattern': '('}]     | domains[0].values[0].pattern: is not a regular expression
            1 | 'values': [{'check': 'lun'}]     | Did you mean "luhn"?
            1 | 'values': [{'length': '9-2'}]    | must be a number or a range
            1 | 'names': ['a'], 'types': ['int'] | may list only text, number
            1 | 'names': ['a'                    | is not valid JSON at line 1
            """)
    void namesTheFileAndItsFault(int version, String fields, String message) throws IOException {
        write(
                "domains/own.json",
                "{'version': " + version + ", 'domains': [{'domain_name': 'A', 'algorithm_name': 'Null', " + fields
                        + "}]}");

        assertThatThrownBy(() -> Domains.load(folder)).hasMessageContainingAll("own.json", message);
    }

    @Test
    void readsAPolicy() throws IOException {
        String policy =
                "{'version': 1, 'domains': [{'domain_name': '%s', 'algorithm_name': 'DateShift', 'parameters': {'days': %d}}]}";
        Domains domains = Domains.load(folder);
        Path faulty = write("faulty.json", policy.formatted("DOP", 0));

        assertThat(Policy.read(write("policy.json", policy.formatted("DOB", 30)), domains))
                .isEqualTo(Map.of("DOB", new Mask("DateShift", Map.of("days", "30"), null)));
        assertThatThrownBy(() -> Policy.read(faulty, domains))
                .hasMessageContainingAll("faulty.json", "Did you mean \"DOB\"?", "from 1 to 36500");
    }

    @ParameterizedTest
    @CsvSource({
        "LUHN, 4111 1111 1111 1111",
        "IBAN, GB82 WEST 1234 5698 7654 32",
        "ROUTING, 021000021",
        "NHS, 943 476 5919",
        "NPI, 1234567893",
        "BSN, 111222333",
        "CPF, 529.982.247-25",
        "CNPJ, 11.222.333/0001-81",
        "DNI, 12345678Z",
        "DNI, X1234567L",
        "NIR, 2 55 08 14 168 025 38",
        "STEUER_ID, 86095742719",
        "BELGIAN, 85.07.30-033.28",
        "NIF, 123456789",
        "PESEL, 44051401359",
        "TFN, 123 456 782",
        "CHINESE_ID, 11010519491231002X"
    })
    void aChecksumPassesItsNumberButNotATypo(ValueCheck check, String valid) {
        char[] typo = valid.toCharArray();
        typo[
                1
                        + valid.substring(1)
                                .indexOf(
                                        valid.substring(1).replaceAll("\\D", "").charAt(0))] ^= 1;

        assertThat(check.passes(new Value(valid))).isTrue();
        assertThat(check.passes(new Value(new String(typo)))).isFalse();
    }

    private Path write(String name, String json) throws IOException {
        Files.createDirectories(folder.resolve("domains"));
        return Files.writeString(folder.resolve(name), json.replace('\'', '"'));
    }
}
