package io.maskwright.core.connector.oracle;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.problem.Sizes;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.schema.TableSize;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Whether the target's tablespaces have room for the rows, and its temporary one for sorting indexes. */
record SpaceCheck(Session session, List<TableName> tables, long needed) {
    private static final String CHECK = "Space";
    private static final String TEMPORARY = "Temporary space";

    /** An index is taken to need at most this part of the data for its sort. */
    private static final int SORTED_PART = 4;

    /** These figures count what the files may still grow by. */
    private static final String FREE = """
            SELECT m.tablespace_name, (m.tablespace_size - m.used_space) * t.block_size
            FROM dba_tablespace_usage_metrics m JOIN dba_tablespaces t ON t.tablespace_name = m.tablespace_name""";

    List<Finding> run(boolean owner, Set<String> privileges) {
        List<List<String>> defaults = session.query(
                owner
                        ? "SELECT default_tablespace, temporary_tablespace FROM user_users"
                        : "SELECT NULL, temporary_tablespace FROM user_users",
                row -> List.of(requireNonNullElse(row.getString(1), ""), row.getString(2)));
        Set<String> used = new TreeSet<>();
        session.each(
                DataDictionary.sql(
                        "SELECT table_name, tablespace_name FROM all_tables WHERE owner = :schema AND tablespace_name IS NOT NULL"),
                row -> {
                    if (tables.contains(DataDictionary.table(row.getString(1)))) {
                        used.add(row.getString(2));
                    }
                });
        if (used.isEmpty() && owner) {
            used.add(defaults.get(0).get(0));
        }
        Map<String, Long> free = DatabaseFailure.ifAllowed(() -> bytes(FREE)).orElse(Map.of());
        Map<String, Long> room = new HashMap<>(free);
        if (owner && !privileges.contains("UNLIMITED TABLESPACE")) {
            Map<String, Long> quotas = bytes(
                    "SELECT tablespace_name, DECODE(max_bytes, -1, -1, GREATEST(0, max_bytes - bytes)) FROM user_ts_quotas");
            used.stream()
                    .filter(name -> quotas.getOrDefault(name, 0L) >= 0)
                    .forEach(name -> room.merge(name, quotas.getOrDefault(name, 0L), Math::min));
        }
        return List.of(forRows(used, room), forSorting(defaults.get(0).get(1), free));
    }

    private Finding forRows(Set<String> used, Map<String, Long> room) {
        String need = "The target needs about " + Sizes.text(needed);
        if (used.isEmpty() || !room.keySet().containsAll(used)) {
            return Finding.warning(
                    CHECK, need + ". Its user may not see how much is free; SELECT_CATALOG_ROLE shows that.");
        }
        long free = used.stream().mapToLong(name -> room.getOrDefault(name, 0L)).sum();
        String found = need + ", and has " + (free == 0 ? "no room" : "room for " + Sizes.text(free)) + " in "
                + String.join(", ", used) + ".";
        if (free > 0 && free >= needed) {
            return Finding.passed(CHECK, found);
        }
        Map<TableName, TableSize> sizes = DataDictionary.sizes(session);
        long replaced = tables.stream()
                .mapToLong(table -> sizes.getOrDefault(table, TableSize.EMPTY).bytesWithIndexes())
                .sum();
        return free + replaced > needed
                ? Finding.warning(CHECK, found + " That is enough only with the room of the rows that are replaced.")
                : Finding.failure(CHECK, found + " Add a data file, or raise the user's quota.");
    }

    private Finding forSorting(String tablespace, Map<String, Long> free) {
        String need = "Building indexes may need " + Sizes.text(needed / SORTED_PART) + " in " + tablespace;
        Long room = free.get(tablespace);
        if (room == null) {
            return Finding.warning(TEMPORARY, need + ". The target's user may not see how much is free there.");
        }
        String found = need + ", which has room for " + Sizes.text(room) + ".";
        return room >= needed / SORTED_PART
                ? Finding.passed(TEMPORARY, found)
                : Finding.warning(TEMPORARY, found + " Add a temporary file.");
    }

    private Map<String, Long> bytes(String sql) {
        Map<String, Long> bytes = new HashMap<>();
        session.each(sql, row -> bytes.put(row.getString(1), row.getLong(2)));
        return bytes;
    }
}
