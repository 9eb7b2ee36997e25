package io.maskwright.core.store;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.schema.TableName;
import java.util.Map;

/**
 * A finished unit.
 *
 * @param table the target table
 * @param checksum a keyed digest of what was read from the source, by which a restart tells whether that has changed
 * @param written a digest of the masked values, by which it tells whether the target still holds them
 * @param nonConformant by column, how many values did not conform and became NULL or were scrambled
 * @param changed for each masked column that had values, whether its mask changed any
 */
public record UnitResult(
        TableName table,
        int index,
        long rows,
        String checksum,
        long written,
        Map<String, Long> nonConformant,
        Map<String, Boolean> changed) {
    public UnitResult(TableName table, int index, long rows, String checksum, long written) {
        this(table, index, rows, checksum, written, Map.of(), Map.of());
    }

    public UnitResult {
        // Units that were recorded before these were counted had none.
        nonConformant = Map.copyOf(requireNonNullElse(nonConformant, Map.of()));
        changed = Map.copyOf(requireNonNullElse(changed, Map.of()));
    }

    public UnitResult counting(Map<String, Long> counts, Map<String, Boolean> changes) {
        return new UnitResult(table, index, rows, checksum, written, counts, changes);
    }

    public UnitResult writtenAs(long digest) {
        return new UnitResult(table, index, rows, checksum, digest, nonConformant, changed);
    }
}
