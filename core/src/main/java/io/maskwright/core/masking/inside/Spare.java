package io.maskwright.core.masking.inside;

/** How much of a text is spared, apart from what is recognized as personal. */
public enum Spare {
    /** Listed everyday words, and numbers of up to two digits. */
    EVERYDAY,
    NOTHING,
    /** Every word that is not recognized, and numbers that are too short to be anyone's. */
    UNRECOGNIZED,
    /** All but what is beyond doubt. Dates, codes and lone dictionary names stay, as data in a document must. */
    UNCERTAIN
}
