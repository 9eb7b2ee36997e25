package io.maskwright.core.masking.format;

/** Which first two digits of a country's national numbers mean the same kind of line. */
public enum NumberingPlan {
    /** Mobile, then areas, then 80 and 90, which are free and premium. */
    DE("15-17", "20-79 81-89 91-99", "80-80", "90-90"),
    FR("60-79", "10-59", "80-89", "90-99"),
    ES("60-69 71-74", "81-88 91-98", "80-80 90-90"),
    PT("91-93 96-96", "21-29", "80-80", "30-30"),
    /** The 0 of a fixed line is kept like a trunk prefix, so areas that begin as mobiles do stay among those. */
    IT("32-39", "10-31 40-79 81-88 90-99", "80-80", "89-89"),
    NL("61-65 68-68", "10-59 70-79", "80-80", "90-90", "85-85 88-88");

    @SuppressWarnings("ImmutableEnumChecker") // A partition never changes.
    private final Partition kinds;

    NumberingPlan(String... ranges) {
        kinds = new Partition(100, digits -> kindOf(digits, ranges));
    }

    Partition kinds() {
        return kinds;
    }

    /** A leading zero stays one, or the result would parse differently. */
    private static int kindOf(int digits, String[] kinds) {
        for (int kind = 0; kind < kinds.length; kind++) {
            for (String range : kinds[kind].split(" ", -1)) {
                if (digits >= Integer.parseInt(range.substring(0, 2))
                        && digits <= Integer.parseInt(range.substring(3))) {
                    return 2 + kind;
                }
            }
        }
        return digits < 10 ? 0 : 1;
    }
}
