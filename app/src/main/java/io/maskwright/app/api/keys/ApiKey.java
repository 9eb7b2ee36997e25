package io.maskwright.app.api.keys;

import java.util.List;

/**
 * An API key as the workspace keeps it.
 *
 * @param created in milliseconds since 1970
 * @param secretHash SHA-256, which is enough for a secret of 256 random bits
 */
public record ApiKey(long id, String name, List<Scope> scopes, long created, String secretHash) {}
