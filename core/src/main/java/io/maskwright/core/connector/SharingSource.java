package io.maskwright.core.connector;

import java.util.Optional;

/** A source whose snapshot other computers can read too. */
public interface SharingSource extends Source {
    /** Why this database cannot share one as it is set up, and the fix, in whole sentences. */
    default Optional<String> obstacleToSharing() {
        return Optional.empty();
    }

    /** What another process needs to join one of this source's snapshots, for as long as that is open. */
    String ticket(Snapshot own);

    /** The view of another process's snapshot. It serves only to read. */
    Snapshot join(String ticket);
}
