package io.maskwright.core.store;

/**
 * The unfinished execution that a restartability store belongs to.
 *
 * @param version the store's format
 * @param token links it to the workspace's execution
 * @param scrub whether the target held data that must not linger in its free space
 */
public record Header(
        int version,
        String token,
        String jobName,
        String keyFingerprint,
        boolean inPlace,
        boolean recordsUnits,
        boolean scrub) {
    public static final int VERSION = 1;
}
