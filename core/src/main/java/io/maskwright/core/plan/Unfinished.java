package io.maskwright.core.plan;

import io.maskwright.core.connector.Structure;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.TableName;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What an unfinished execution left in the target, as far as planning must know.
 *
 * @param ownTables tables whose rows it wrote or was allowed to replace
 * @param foreignKeys keys that it set aside, which the target's catalog no longer shows
 * @param structure what it had yet to create
 */
public record Unfinished(
        Set<TableName> ownTables,
        List<ForeignKey> foreignKeys,
        @Nullable Structure structure) {
    public static final Unfinished NOTHING = new Unfinished(Set.of(), List.of(), null);
}
