package io.maskwright.core.connector.mariadb;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.connector.jdbc.CatalogDraft;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.schema.TableName;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A trigger, routine or view, with the settings under which its text must be read. */
record StoredProgram(String name, String sql, String mode, String charset, String collation) {
    private static final Pattern DEFINER =
            Pattern.compile(" DEFINER=([`\"])(?:(?!\\1).|\\1\\1)*\\1(?:@([`\"])(?:(?!\\2).|\\2\\2)*\\2)?");

    /** A trigger and the table that it is on. */
    record Trigger(TableName table, String definer, StoredProgram program) {}

    /** In the order in which they fire, which is the order in which they must be created. */
    static List<Trigger> triggers(Session session, Predicate<TableName> on) {
        record Listed(TableName table, String name, String definer) {}
        return session
                .query(
                        "SELECT '', event_object_table, trigger_name, definer FROM information_schema.triggers WHERE trigger_schema = DATABASE() ORDER BY action_order, 3",
                        row -> new Listed(CatalogDraft.name(row), row.getString(3), row.getString(4)))
                .stream()
                .filter(listed -> on.test(listed.table()))
                .map(listed -> new Trigger(
                        listed.table(),
                        listed.definer(),
                        show(session, "TRIGGER", listed.name()).edited(StoredProgram::withPortableHead)))
                .toList();
    }

    /** Its text is empty if this user may not see it. */
    static StoredProgram show(Session session, String type, String name) {
        boolean view = type.equals("VIEW");
        return session.query(
                        "SHOW CREATE " + type + " " + Sql.name(name),
                        row -> new StoredProgram(
                                name,
                                requireNonNullElse(row.getString(view ? 2 : 3), ""),
                                view ? "ANSI_QUOTES" : row.getString(2),
                                row.getString("character_set_client"),
                                row.getString("collation_connection")))
                .get(0);
    }

    /** MySQL quotes a trigger's head in this session's manner, which the trigger's own mode may not understand. */
    private static String withPortableHead(String sql) {
        int body = Math.max(0, sql.indexOf(" FOR EACH ROW"));
        return Pattern.compile("`[^`]*+`|\"((?:[^\"]|\"\")*+)\"")
                        .matcher(sql.substring(0, body))
                        .replaceAll(name -> Matcher.quoteReplacement(
                                name.group(1) == null
                                        ? name.group()
                                        : backquoted(name.group(1).replace("\"\"", "\""))))
                + sql.substring(body);
    }

    static String backquoted(String name) {
        return "`" + name.replace("`", "``") + "`";
    }

    StoredProgram edited(UnaryOperator<String> edit) {
        return new StoredProgram(name, edit.apply(sql), mode, charset, collation);
    }

    StoredProgram withoutDefiner() {
        return edited(text -> DEFINER.matcher(text).replaceFirst(""));
    }

    /** The driver sends only UTF-8, so no other character set can be claimed for the text. */
    List<String> statements() {
        return List.of(
                "SET SESSION sql_mode = " + MariaDialect.text(mode) + ", collation_connection = "
                        + MariaDialect.text(collation)
                        + (charset.startsWith("utf8") ? ", character_set_client = " + MariaDialect.text(charset) : ""),
                sql);
    }
}
