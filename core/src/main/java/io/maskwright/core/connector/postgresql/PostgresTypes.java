package io.maskwright.core.connector.postgresql;

import static java.util.Objects.requireNonNull;

import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.schema.ColumnType;
import io.maskwright.core.schema.ColumnType.Trait;
import io.maskwright.core.schema.ValueKind;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Resolves the types of columns: what lies behind a domain, and what may travel in binary. */
final class PostgresTypes {
    /** Types below this number are built in, and mean the same on every server. */
    private static final long FIRST_USER_OID = 10_000;

    private static final Pattern LENGTH = Pattern.compile("character(?: varying)?\\((\\d+)\\)");

    /** One row for each type that a column or an array uses, followed down through its domains. */
    private static final String QUERY = """
            WITH RECURSIVE chain AS (
              SELECT DISTINCT atttypid AS used, atttypmod AS usedmod, atttypid AS base, atttypmod AS basemod, false AS lo
              FROM pg_attribute WHERE attnum > 0 AND NOT attisdropped AND attrelid >= 16384
              UNION SELECT step.* FROM chain JOIN pg_type t ON t.oid = base, LATERAL (
                SELECT used, usedmod, t.typbasetype, t.typtypmod, lo OR t.typname = 'lo' WHERE t.typtype = 'd'
                UNION ALL SELECT t.typelem, basemod, t.typelem, basemod, false
                WHERE t.typtype <> 'd' AND t.typoutput = 'array_out'::regproc) step)
            SELECT used, usedmod, format_type(used, usedmod) AS declared, t.oid, t.typname, t.typtype,
              CASE WHEN t.oid < 16384 THEN format_type(t.oid, basemod)
                ELSE substr(format_type(t.oid, basemod), length(t.typnamespace::regnamespace::text) + 2) END AS base,
              coalesce(e.typname, t.typname) ~ '^reg' OR t.typsend = 0 OR coalesce(e.typsend = 0, false) AS unportable,
              lo OR coalesce(e.typname, t.typname) = 'oid' AS pointer,
              CASE WHEN t.typoutput = 'array_out'::regproc AND e.typdelim = ',' THEN t.typelem END AS element, basemod,
                ARRAY(SELECT enumlabel::text FROM pg_enum WHERE enumtypid = t.oid ORDER BY enumsortorder) AS labels
            FROM chain JOIN pg_type t ON t.oid = base AND t.typtype <> 'd' LEFT JOIN pg_type e ON e.oid = t.typelem""";

    private record Key(long oid, int modifier) {}

    private final Map<Key, ColumnType> types = new HashMap<>();

    PostgresTypes(Session session) {
        boolean largeObjects = session.holds("SELECT EXISTS (SELECT FROM pg_largeobject_metadata)");
        Map<Key, Key> elements = new HashMap<>();
        session.each(QUERY, row -> {
            Key used = new Key(row.getLong("used"), row.getInt("usedmod"));
            types.put(used, read(row, largeObjects));
            if (row.getLong("element") != 0) {
                elements.put(used, new Key(row.getLong("element"), row.getInt("basemod")));
            }
        });
        Map<Key, ColumnType> plain = Map.copyOf(types);
        elements.forEach((array, element) ->
                types.put(array, requireNonNull(plain.get(array)).arrayOf(requireNonNull(plain.get(element)))));
    }

    ColumnType of(long oid, int modifier) {
        return requireNonNull(types.get(new Key(oid, modifier)));
    }

    private static ColumnType read(ResultSet row, boolean largeObjects) throws SQLException {
        String name = row.getString("typname");
        boolean builtIn = row.getLong("oid") < FIRST_USER_OID;
        ValueKind kind = builtIn || name.equals("citext") ? kind(name) : ValueKind.OTHER;
        Trait trait;
        if (row.getBoolean("pointer") && largeObjects) {
            trait = Trait.EXTERNAL;
        } else if (row.getString("typtype").equals("e")) {
            trait = Trait.ENUM;
        } else {
            trait = row.getBoolean("unportable") || (!builtIn && kind == ValueKind.OTHER)
                    ? Trait.TEXT_ONLY
                    : Trait.PLAIN;
        }
        String base = row.getString("base");
        Matcher length = LENGTH.matcher(base);
        return new ColumnType(
                row.getString("declared"),
                base,
                kind,
                length.matches() ? Integer.parseInt(length.group(1)) : ColumnType.UNLIMITED,
                trait,
                null,
                List.of((String[]) row.getArray("labels").getArray()));
    }

    private static ValueKind kind(String name) {
        return switch (name) {
            case "text", "varchar", "bpchar", "citext" -> ValueKind.TEXT;
            case "int2", "int4", "int8" -> ValueKind.INTEGER;
            case "numeric", "float4", "float8", "money" -> ValueKind.DECIMAL;
            case "date" -> ValueKind.DATE;
            case "timestamp", "timestamptz" -> ValueKind.TIMESTAMP;
            case "uuid" -> ValueKind.UUID;
            case "inet" -> ValueKind.IP_ADDRESS;
            case "macaddr", "macaddr8" -> ValueKind.MAC_ADDRESS;
            case "json", "jsonb", "xml" -> ValueKind.DOCUMENT;
            case "bytea" -> ValueKind.BINARY;
            default -> ValueKind.OTHER;
        };
    }
}
