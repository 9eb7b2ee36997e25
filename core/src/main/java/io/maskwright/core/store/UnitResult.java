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
 */
public record UnitResult(
        TableName table, int index, long rows, String checksum, long written, Map<String, Long> nonConformant) {
    public UnitResult(TableName table, int index, long rows, String checksum, long written) {
        this(table, index, rows, checksum, written, Map.of());
    }

    public UnitResult {
        // Units that were recorded before these were counted had none.
        nonConformant = Map.copyOf(requireNonNullElse(nonConformant, Map.of()));
    }

    public UnitResult counting(Map<String, Long> counts) {
        return new UnitResult(table, index, rows, checksum, written, counts);
    }

    public UnitResult writtenAs(long digest) {
        return new UnitResult(table, index, rows, checksum, digest, nonConformant);
    }
}
