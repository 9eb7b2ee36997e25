package io.maskwright.core.verification;

import static java.util.stream.Collectors.toSet;

import io.maskwright.core.connector.SetAside;
import io.maskwright.core.connector.Target;
import io.maskwright.core.schema.TableName;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Looks for the constraints, indexes and triggers that a run has set aside and should have put back. */
public final class RestoredObjects {
    private RestoredObjects() {}

    public static List<SetAside.Id> missing(Target target, List<SetAside.Id> objects) {
        if (objects.isEmpty()) {
            return List.of();
        }
        Set<TableName> tables = objects.stream().map(SetAside.Id::table).collect(toSet());
        Set<SetAside.Id> present = Set.copyOf(present(target, tables));
        return objects.stream().filter(object -> !present.contains(object)).toList();
    }

    /** All that a run could set aside on these tables. */
    public static List<SetAside.Id> present(Target target, Set<TableName> tables) {
        // Some targets set indexes aside only in groups.
        return Stream.concat(
                        target.obstacles(tables, tables).stream().map(SetAside::id),
                        target.groupedIndexes(tables).stream())
                .toList();
    }

    public static Observation describe(SetAside.Id missing) {
        return Observation.fault(
                Observation.Kind.STRUCTURE,
                missing.table(),
                null,
                1,
                "its " + missing.kind().name().toLowerCase(Locale.ROOT).replace('_', ' ') + " " + missing.name()
                        + " is missing or off.");
    }
}
