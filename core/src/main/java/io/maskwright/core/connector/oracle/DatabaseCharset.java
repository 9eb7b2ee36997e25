package io.maskwright.core.connector.oracle;

import io.maskwright.core.connector.jdbc.Session;
import java.sql.SQLException;
import java.util.Map;
import oracle.sql.CharacterSet;

/** The character set of a database's CHAR, VARCHAR2, CLOB and LONG columns. */
record DatabaseCharset(String name, int id) {
    /** Masks for a character set that is not listed keep to ASCII. */
    private static final Map<String, String> JAVA_NAMES = Map.of(
            "AL32UTF8",
            "UTF-8",
            "UTF8",
            "UTF-8",
            "WE8ISO8859P1",
            "ISO-8859-1",
            "WE8ISO8859P15",
            "ISO-8859-15",
            "EE8ISO8859P2",
            "ISO-8859-2",
            "WE8MSWIN1252",
            "windows-1252",
            "EE8MSWIN1250",
            "windows-1250",
            "CL8MSWIN1251",
            "windows-1251");

    static DatabaseCharset read(Session session) {
        return session.query(
                        "SELECT value, NLS_CHARSET_ID(value) FROM nls_database_parameters WHERE parameter = 'NLS_CHARACTERSET'",
                        row -> new DatabaseCharset(row.getString(1), row.getInt(2)))
                .get(0);
    }

    String javaName() {
        return JAVA_NAMES.getOrDefault(name, "US-ASCII");
    }

    /** The server would store a question mark for any other character. The driver has the server's own tables. */
    boolean holds(String text) {
        if (name.endsWith("UTF8") || text.chars().allMatch(unit -> unit < 0x80)) {
            return true;
        }
        try {
            CharacterSet tables = CharacterSet.make(id);
            byte[] stored = tables.convert(text);
            return tables.toString(stored, 0, stored.length).equals(text);
        } catch (SQLException unmappable) {
            return false;
        }
    }
}
