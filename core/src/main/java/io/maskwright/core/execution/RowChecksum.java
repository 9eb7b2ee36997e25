package io.maskwright.core.execution;

import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.store.Sealer;
import io.maskwright.core.store.UnitResult;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/**
 * A digest of a unit's source rows. Two CRCs with different polynomials run at memory speed and miss an accidental
 * change once in 2^64; the result is keyed before it is stored.
 */
final class RowChecksum implements Consumer<RowBatch> {
    private final CRC32 first = new CRC32();
    private final CRC32C second = new CRC32C();
    private long rows;
    private long bytes;

    @Override
    public void accept(RowBatch batch) {
        first.update(batch.bytes(), 0, batch.size());
        second.update(batch.bytes(), 0, batch.size());
        rows += batch.rows();
        bytes += batch.size();
    }

    UnitResult result(Unit unit, Sealer sealer) {
        return result(unit, sealer::fingerprint);
    }

    UnitResult result(Unit unit, Function<List<String>, String> keyedDigest) {
        return new UnitResult(
                unit.table().target(),
                unit.index(),
                rows,
                keyedDigest.apply(Stream.of(first.getValue(), second.getValue(), rows, bytes)
                        .map(String::valueOf)
                        .toList()),
                0);
    }
}
