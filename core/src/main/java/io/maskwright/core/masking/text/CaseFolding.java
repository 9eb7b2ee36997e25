package io.maskwright.core.masking.text;

/** Unicode's simple case folding, from a frozen table, so that a newer JDK changes no output. */
public final class CaseFolding {
    /** The part that a letter plays among those that fold together. */
    public enum Role {
        CASELESS,
        SMALL,
        CAPITAL,
        /** A further spelling, such as the final sigma or the Kelvin sign. */
        VARIANT
    }

    private static final Role[] ROLES = Role.values();

    private CaseFolding() {}

    public static int fold(int codePoint) {
        if (codePoint < 0x80) {
            return Ascii.toLower(codePoint);
        }
        int entry = Table.entry(codePoint);
        return entry == 0 ? codePoint : entry >> 2;
    }

    public static Role role(int codePoint) {
        if (codePoint >= 0x80) {
            return ROLES[Table.entry(codePoint) & 3];
        }
        if (Ascii.isLetter(codePoint)) {
            return Ascii.isUpper(codePoint) ? Role.CAPITAL : Role.SMALL;
        }
        return Role.CASELESS;
    }

    /** Loaded by the first letter outside ASCII. An entry is the folded letter, then two bits for the role. */
    private static final class Table {
        private static final int[] ENTRIES = load();

        static int entry(int codePoint) {
            return codePoint < ENTRIES.length ? ENTRIES[codePoint] : 0;
        }

        private static int[] load() {
            int[] entries = new int[0x1F000];
            for (String line : Resources.lines("case-folding.txt")) {
                String[] letters = line.split(" ", -1);
                int small = Integer.parseInt(letters[0], 16);
                for (int i = 0; i < letters.length; i++) {
                    entries[Integer.parseInt(letters[i], 16)] = (small << 2) | Math.min(i + 1, ROLES.length - 1);
                }
            }
            return entries;
        }
    }
}
