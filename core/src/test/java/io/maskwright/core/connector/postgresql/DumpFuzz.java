package io.maskwright.core.connector.postgresql;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;

/** Whatever a name, a string or a function's body holds, pg_dump's script falls into the entries that it was made of. */
public final class DumpFuzz {
    private DumpFuzz() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String text = new String(input, UTF_8);
        DumpEntry.in(text);
        String tag = "$";
        while (text.contains(tag)) {
            tag += tag.length() == 1 ? "_" : "X";
        }
        List<String> statements = List.of(
                "\nCREATE TABLE \"" + text.replace("\"", "\"\"") + "\" (c text DEFAULT '" + text.replace("'", "''")
                        + "');\n\n",
                "\nCREATE FUNCTION \"f\"() RETURNS void AS " + tag + "$" + text + tag + "$;\n\n",
                "\nCREATE INDEX \"i\" ON \"t\" (\"c\");\n\n");
        String header = "\n--\n-- Name: " + text.replaceAll("[\r\n]", " ") + "; Type: TABLE; Schema: s; Owner: -\n--\n";

        List<DumpEntry> entries = DumpEntry.in("SET a = '';\n" + header + String.join(header, statements)
                + "\n--\n-- PostgreSQL database dump complete\n--\n\n");

        assertThat(entries).extracting(DumpEntry::sql).isEqualTo(statements);
    }
}
