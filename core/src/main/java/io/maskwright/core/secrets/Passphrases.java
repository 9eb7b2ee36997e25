package io.maskwright.core.secrets;

import io.maskwright.core.problem.FieldProblem;

/** The rule for a passphrase that someone chooses. */
public final class Passphrases {
    /** The field that a weak or wrong passphrase is blamed on. */
    public static final String FIELD = "passphrase";

    public static final int SHORTEST = 12;

    private Passphrases() {}

    public static void requireStrong(String passphrase) {
        if (passphrase.strip().length() < SHORTEST) {
            throw new FieldProblem(
                    FIELD, "A passphrase needs at least " + SHORTEST + " characters. A few unrelated words work well.");
        }
    }
}
