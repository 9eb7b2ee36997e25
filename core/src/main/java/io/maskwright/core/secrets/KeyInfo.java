package io.maskwright.core.secrets;

import java.time.Instant;

/**
 * What may be shown of a masking key.
 *
 * @param backedUp whether it was ever exported, or came from an export
 */
public record KeyInfo(String name, String fingerprint, Instant created, boolean isDefault, boolean backedUp) {}
