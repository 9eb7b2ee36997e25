package io.maskwright.core.store;

import io.maskwright.core.schema.TableName;

/**
 * A finished unit.
 *
 * @param table the target table
 * @param checksum a keyed digest of what was read from the source, by which a restart tells whether that has changed
 */
public record UnitResult(TableName table, int index, long rows, String checksum) {}
