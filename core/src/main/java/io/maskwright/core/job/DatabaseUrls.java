package io.maskwright.core.job;

import io.maskwright.core.problem.UsageException;
import java.io.File;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns the ways in which people name a database into a JDBC URL. No message quotes the text: it may hold a password. */
public final class DatabaseUrls {
    private static final String SQLITE = "jdbc:sqlite:";
    private static final String CSV = "jdbc:csv:";
    private static final String FILE = "file:";
    private static final Pattern SETTINGS = Pattern.compile("\\?(?:encoding|separator|header_line)=.*");
    private static final Pattern MYSQL = Pattern.compile("(?is)(?:mysql|mariadb)://.*");

    /** A JDBC URL counts if it has a login before the host, which the driver cannot read. */
    private static final Pattern POSTGRESQL = Pattern.compile(
            "(?is)postgres(?:ql)?://.*|jdbc:postgresql://(?:[^?]*|[^/?:\\[]*:(?!\\d+(?:[/?,]|$)).*)@.*");

    /** Taken for a file name, such a text would be shown in full, password included. */
    private static final Pattern OTHER_CONNECTION_STRING =
            Pattern.compile("(?is)[\\w+.-]{2,}:(?:/|.*@).*|.*(?:password|pwd)\\s*=.*");

    private DatabaseUrls() {}

    /**
     * Gives a JDBC URL in which any path is absolute.
     *
     * @param text a JDBC URL, a {@code postgresql://} URL or the path of a SQLite file
     * @param folder where a relative path starts
     * @throws UsageException if the text is none of these
     */
    public static String toJdbc(String text, Path folder) {
        String given = text.strip();
        if (POSTGRESQL.matcher(given).matches()) {
            return PostgresqlUrl.toJdbc(given.substring(given.indexOf("://") + 3));
        }
        if (startsWith(given, SQLITE)) {
            return sqliteUrl(given.substring(SQLITE.length()), folder);
        }
        if (startsWith(given, CSV)) {
            return csvFolder(given.substring(CSV.length()), folder);
        }
        if (MYSQL.matcher(given).matches()) {
            return MysqlUrl.toJdbc(given.substring(given.indexOf("://") + 3));
        }
        if (startsWith(given, "jdbc:")) {
            return given;
        }
        if (startsWith(given, FILE)) {
            return sqliteUrl(FILE + given.substring(FILE.length()), folder);
        }
        if (given.isEmpty() || OTHER_CONNECTION_STRING.matcher(given).matches()) {
            throw new UsageException(
                    "This way to name a database is not supported. Give a JDBC URL,"
                            + " postgresql://user@host/database, mysql://user@host/database, or the path of a SQLite file or a CSV folder.");
        }
        String location = SETTINGS.matcher(given).replaceFirst("");
        Path path = absolute(location, folder);
        // A folder that does not exist yet is told from a file by having no extension.
        boolean isFolder = Files.isDirectory(path)
                || location.endsWith("/")
                || location.endsWith(File.separator)
                || (!Files.exists(path) && !String.valueOf(path.getFileName()).contains("."));
        return isFolder ? csvFolder(given, folder) : sqliteFile(absolute(given, folder));
    }

    private static String csvFolder(String location, Path folder) {
        Matcher settings = SETTINGS.matcher(location);
        return CSV
                + absolute(settings.replaceFirst(""), folder)
                + (settings.reset().find() ? settings.group() : "");
    }

    static Path absolute(String path, Path folder) {
        try {
            return folder.toAbsolutePath().resolve(path).normalize();
        } catch (InvalidPathException e) {
            throw new UsageException("The path holds a character that this system does not allow. Remove it.");
        }
    }

    private static String sqliteUrl(String location, Path folder) {
        int queryStart = location.contains("?") ? location.indexOf('?') : location.length();
        String file = location.substring(0, queryStart);
        String query = location.substring(queryStart);
        boolean uri = file.startsWith(FILE);
        String path = uri ? file.substring(FILE.length()) : file;
        boolean namesNoFile = path.isEmpty() || path.startsWith(":");
        if (namesNoFile || (uri && path.startsWith("/"))) {
            return SQLITE + location;
        }
        return (uri ? sqliteUri(absolute(PercentEncoding.decode(path), folder)) : sqliteFile(absolute(path, folder)))
                + query;
    }

    private static String sqliteFile(Path file) {
        // The driver would take a question mark for the start of its settings.
        return file.toString().contains("?") ? sqliteUri(file) : SQLITE + file;
    }

    /** The JDBC URL of a SQLite file, whatever characters its path holds. */
    public static String sqliteUri(Path file) {
        return sqliteUri(file.toUri());
    }

    /** The server of a Windows share goes into the path, since SQLite refuses a URI that has a host. */
    static String sqliteUri(URI file) {
        String server = file.getRawAuthority();
        return SQLITE + FILE + (server == null ? "" : "////" + server) + file.getRawPath();
    }

    private static boolean startsWith(String text, String prefix) {
        return text.regionMatches(true, 0, prefix, 0, prefix.length());
    }
}
