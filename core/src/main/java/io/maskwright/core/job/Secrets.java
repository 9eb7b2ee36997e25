package io.maskwright.core.job;

import java.util.regex.Pattern;

/**
 * Recognizes passwords in URLs and driver properties. The rest of a URL stays as it is, since a restart connects with
 * it.
 */
final class Secrets {
    private static final String NAME = "(?:[\\w.-]*(?:password|passwd|pwd|passphrase|secret|token)\\d*|pass)";
    private static final String ASSIGNMENT = "\\s*" + NAME + "\\s*=";
    private static final String QUOTED = "\\s*(?:\\{(?:[^}]++|}})*+}|\"[^\"]*\"|'[^']*')";

    private static final Pattern PROPERTY = pattern(NAME);

    /** {@code //user:password@}, also where the password holds delimiters that should have been encoded. */
    private static final Pattern USER_INFO = pattern("^(?!jdbc:sqlite:)([\\w:+-]+://)"
            + "(?:[^/?;:\\[(]*:(?!\\d+(?:[/?;,]|$))[^@]*@)?"
            + "(?:(?:(?![?;&(,:]\\s*[\\w.-]+\\s*=).)*@)?");

    /** Oracle's {@code user/password@}. */
    private static final Pattern SLASH_LOGIN = pattern("^(jdbc:oracle:\\w+:)[^@/]+/(?:\"[^\"]*\"|[^?]*|[^@]*)@");

    /** What follows an unencoded ampersand belongs to the password, unless it is a setting or the bare ssl flag. */
    private static final String IN_QUERY = "(?<=[?&])" + ASSIGNMENT + "[^&]*(?:&(?!ssl(?:&|$))[^&=]*(?=&|$))*&?";

    private static final String AFTER_SEMICOLON = ";" + ASSIGNMENT + "(?:" + QUOTED + ")?[^;]*";
    private static final String AFTER_COLON = "(?<=:)" + ASSIGNMENT + "[^;]*;?";
    private static final String IN_PARENTHESES =
            "\\(" + ASSIGNMENT + "[^,)]*\\)|," + ASSIGNMENT + "[^,)]*|(?<=\\()" + ASSIGNMENT + "[^,)]*,";

    /** One pass from the left, since a password in one form may hold the delimiters of another. */
    private static final Pattern SETTING =
            pattern(String.join("|", IN_QUERY, AFTER_SEMICOLON, AFTER_COLON, IN_PARENTHESES));

    private Secrets() {}

    static boolean isSecretProperty(String name) {
        return PROPERTY.matcher(name.strip()).matches();
    }

    static String removeFrom(String url) {
        String safe = USER_INFO.matcher(url).replaceFirst("$1");
        safe = SLASH_LOGIN.matcher(safe).replaceFirst("$1@");
        safe = SETTING.matcher(safe).replaceAll("");
        return safe.equals(url) ? url : safe.replaceFirst("[?&]$", "");
    }

    private static Pattern pattern(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    }
}
