package io.maskwright.core.secrets;

import io.maskwright.core.problem.UsageException;

/** A secret's name becomes an argument of the vault command, so it can pass for neither an option nor a parent path. */
public final class SecretNames {
    private SecretNames() {}

    /** The message does not quote the name: it may be a password in the wrong place. */
    public static String checked(String name) {
        if (!name.matches("[A-Za-z0-9][A-Za-z0-9._/-]{0,126}") || name.contains("..")) {
            throw new UsageException("A secret's name starts with a letter or digit, goes on with letters, digits"
                    + " and . _ - /, and has at most 127 characters.");
        }
        return name;
    }
}
