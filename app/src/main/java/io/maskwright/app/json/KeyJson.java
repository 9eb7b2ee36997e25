package io.maskwright.app.json;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.maskwright.core.secrets.KeyInfo;

/** A masking key, without the key. */
public record KeyJson(
        String name,
        String fingerprint,
        Time createTime,
        @JsonProperty("default") boolean isDefault,
        boolean backedUp) {
    public static KeyJson of(KeyInfo key) {
        return new KeyJson(key.name(), key.fingerprint(), new Time(key.created()), key.isDefault(), key.backedUp());
    }
}
