package io.maskwright.core.store;

import io.maskwright.core.schema.TableName;

/**
 * A finished unit.
 *
 * @param table the target table
 * @param checksum a keyed digest of what was read from the source, by which a restart tells whether that has changed
 * @param written a digest of the masked values, by which it tells whether the target still holds them
 */
public record UnitResult(TableName table, int index, long rows, String checksum, long written) {
    public UnitResult writtenAs(long digest) {
        return new UnitResult(table, index, rows, checksum, digest);
    }
}
