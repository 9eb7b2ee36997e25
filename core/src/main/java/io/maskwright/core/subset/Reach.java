package io.maskwright.core.subset;

import static java.util.stream.Collectors.groupingBy;

import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.TableName;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Which tables a subset narrows. That follows from the keys alone, whatever the tables hold. */
public final class Reach {
    public enum Role {
        START,
        /** Its rows can belong to starting rows. */
        BELONGS,
        /** It gets only the rows that others reference. */
        REFERENCED,
        WHOLE
    }

    private final Map<TableName, Role> roles = new HashMap<>();

    Reach(List<TableName> starts, List<ForeignKey> links) {
        starts.forEach(table -> roles.put(table, Role.START));
        spread(links.stream().collect(groupingBy(ForeignKey::parent)), ForeignKey::table, Role.BELONGS);
        spread(links.stream().collect(groupingBy(ForeignKey::table)), ForeignKey::parent, Role.REFERENCED);
    }

    public Role role(TableName table) {
        return roles.getOrDefault(table, Role.WHOLE);
    }

    public boolean narrows(TableName table) {
        return roles.containsKey(table);
    }

    private void spread(Map<TableName, List<ForeignKey>> leaving, Function<ForeignKey, TableName> farEnd, Role role) {
        Deque<TableName> next = new ArrayDeque<>(roles.keySet());
        while (!next.isEmpty()) {
            for (ForeignKey link : leaving.getOrDefault(next.remove(), List.of())) {
                if (roles.putIfAbsent(farEnd.apply(link), role) == null) {
                    next.add(farEnd.apply(link));
                }
            }
        }
    }
}
