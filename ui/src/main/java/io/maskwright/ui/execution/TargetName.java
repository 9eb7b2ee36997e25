package io.maskwright.ui.execution;

/** A target as its user knows it, rather than as a JDBC URL. */
public final class TargetName {
    private TargetName() {}

    /** The file's path, or the server and the database. */
    public static String place(String safeUrl) {
        return safeUrl.replaceFirst("(?i)^(jdbc:sqlserver:[^;]*).*;database(?:Name)?=\\{?([^;}]*).*", "$1/$2")
                .replaceFirst("^jdbc:\\w+:(file:)?(//)?", "")
                .replaceFirst("\\?.*", "");
    }

    /** The file's or the database's own name. */
    public static String of(String safeUrl) {
        return place(safeUrl).replaceFirst("^.*[/\\\\](?=.)", "");
    }
}
