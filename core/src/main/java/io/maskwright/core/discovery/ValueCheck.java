package io.maskwright.core.discovery;

import io.maskwright.core.masking.Images;
import io.maskwright.core.masking.format.AddressRewrite;

/** The tests of a value that a pattern cannot express. Domain files name them in lower case. */
enum ValueCheck {
    NONE,
    FIRST_NAME,
    LAST_NAME,
    FULL_NAME,
    CITY,
    STREET,
    PHONE,
    IP_ADDRESS,
    IMAGE,
    /** A date early enough to be an adult's birth, with no time of day. */
    EARLY_DATE,
    LUHN,
    IBAN,
    ROUTING,
    NHS,
    NPI,
    BSN,
    CPF,
    CNPJ,
    DNI,
    NIR,
    STEUER_ID,
    BELGIAN,
    NIF,
    PESEL,
    TFN,
    CHINESE_ID;

    boolean passes(Value value) {
        String text = value.text();
        return switch (this) {
            case NONE -> true;
            case FIRST_NAME -> Dictionaries.isFirstName(value);
            case LAST_NAME -> Dictionaries.isLastName(value);
            case FULL_NAME -> Dictionaries.isFullName(value);
            case CITY -> Dictionaries.isCity(value);
            case STREET -> Dictionaries.isStreet(value);
            case PHONE -> Formats.isPhone(value);
            case IP_ADDRESS -> AddressRewrite.isIp(text);
            case IMAGE -> Images.isImage(text);
            case EARLY_DATE -> Formats.isEarlyDate(text);
            default -> Checksums.passes(this, text);
        };
    }

    /** Products and places are named after people too, so their columns need more of such values. */
    boolean findsPeoplesNames() {
        return this == FIRST_NAME || this == LAST_NAME || this == FULL_NAME;
    }
}
