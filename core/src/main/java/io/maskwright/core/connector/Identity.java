package io.maskwright.core.connector;

/**
 * What a server says about which database this is.
 *
 * @param lineage shared by a database, its replicas and its physical clones
 * @param instance tells apart the running servers of one lineage
 */
public record Identity(String lineage, String instance, boolean replica) {
    /** A replica cannot tell its primary from a clone of it, so both count as the same. */
    public boolean sameAs(Identity other) {
        return lineage.equals(other.lineage) && (replica || other.replica || instance.equals(other.instance));
    }
}
