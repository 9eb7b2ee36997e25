package io.maskwright.core.masking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.discovery.Domains;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompatibilityTest {
    private static final String NAMES = """
            AccNoLookup, AddrLookup, AddrLine2Lookup, BusinessLegalEntityLookup, CommentLookup, DrivingLicenseNoLookup,
            DummyHospitalNameLookup, EmailLookup, FirstNameLookup, FullNMLookup, LastNameLookup, LastCommaFirstLookup,
            NullValueLookup, TelephoneNoLookup, RandomValueLookup, SchoolNameLookup, USCountiesLookup, USCitiesLookup,
            USstatecodesLookup, USstatesLookup, WebURLsLookup, AccountTK, NameTK, SsnTK, CreditCard, DateShiftDiscrete,
            DateShiftFixed, DateShiftVariable, RepeatFirstDigit, dlpx-core:CM Alpha-Numeric, dlpx-core:CM Digits,
            dlpx-core:CM Numeric, dlpx-core:Email Unique, dlpx-core:Email SL, dlpx-core:Phone Unique,
            dlpx-core: Phone US, dlpx-core:FirstName, dlpx-core:LastName, dlpx-core:FullName, dlpx-core:IBAN,
            dlpx-core:SwiftCode SL, dlpx-core:AddrLookup""";
    private static final String DOMAINS = """
            ACCOUNT_NO, ADDRESS, ADDRESS_LINE2, BENEFICIARY_NO, BIOMETRIC, CERTIFICATE_NO, CITY, COUNTRY, CREDIT CARD,
            CUSTOMER_NUM, DOB, DRIVING_LC, EMAIL, FIRST_NAME, IP ADDRESS, LAST_NAME, PLATE_NO, PO_BOX, PRECINCT,
            RECORD_NO, SCHOOL_NM, SECURITY_CODE, SERIAL_NM, SIGNATURE, SSN, TAX_ID, TELEPHONE_NO, VIN_NO, WEB, ZIP""";

    @Test
    void everyDelphixAlgorithmMasks() {
        for (String name : NAMES.split(",\\s")) {
            Column column = Column.of(name);
            String value = Algorithms.of(column.mask())
                    .example()
                    .map(Algorithm.Example::value)
                    .orElse("any");
            assertThat(column.apply(value)).as(name).isNotEqualTo(value);
        }
        assertThat(Column.of("USstatecodesLookup").apply("NY")).matches("[A-Z]{2}");
        assertThat(Column.of("SwiftCode SL").apply("DEUTDEFF")).matches("[A-Z]{6}[2-9]0");
    }

    @Test
    void everyDelphixDomainExists(@TempDir Path workspace) {
        assertThat(Domains.load(workspace).all().stream().map(Object::toString)).contains(DOMAINS.split(",\\s"));
    }

    @Test
    void whatDelphixLeavesInClearIsMaskedOrFails() {
        assertThat(Column.of("RepeatFirstDigit").apply("10027-1111")).doesNotContain("10027");
        assertThat(Column.of("CM Digits").apply("Quenmire 12")).doesNotContain("Quenmire");
        assertThat(Column.of("TelephoneNoLookup").apply("5550")).isNotEqualTo("5550");
        Column.of("TelephoneNoLookup").assertRejects("911");
        assertThatThrownBy(() -> Column.of("SecureShuffle")).hasMessageContainingAll("refused", "Use Lookup");
    }
}
