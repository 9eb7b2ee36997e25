package io.maskwright.core.store;

import io.maskwright.core.connector.Split;
import io.maskwright.core.schema.TableName;
import java.util.List;

/**
 * How far one target table has come.
 *
 * @param recipe a fingerprint of all that decides its rows, apart from the source's data
 * @param sealedSplits its {@link Splits}, encrypted since they may quote row values
 * @param swappedDigest in place, a digest of its masked columns as the swap left them
 */
public record TableState(TableName table, String recipe, String sealedSplits, Phase phase, long swappedDigest) {
    public enum Phase {
        /** It may be emptied, but may still hold what it held before. */
        CLAIMED,
        /** It holds exactly its recorded units. In place, its shadow does. */
        LOADING,
        /** It is complete, with its indexes and statistics. In place, it now holds the masked rows. */
        SETTLED
    }

    public record Splits(List<Split> all) {}

    public TableState in(Phase next) {
        return new TableState(table, recipe, sealedSplits, next, 0);
    }

    public TableState swapped(long digest) {
        return new TableState(table, recipe, sealedSplits, Phase.SETTLED, digest);
    }
}
