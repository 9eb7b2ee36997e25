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
 * @param claimed tables that it was allowed to empty, apart from those to which someone else has added rows since
 * @param emptied those of them that it did empty
 * @param foreignKeys keys that it set aside, which the target's catalog no longer shows
 * @param structure what it had yet to create
 */
public record Unfinished(
        Set<TableName> claimed,
        Set<TableName> emptied,
        List<ForeignKey> foreignKeys,
        @Nullable Structure structure) {}
