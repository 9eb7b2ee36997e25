package io.maskwright.core.masking;

import io.maskwright.core.problem.MaskwrightException;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/**
 * The keys that one piece of work needs, for another computer. They reveal neither the masking key nor any other
 * purpose's key. So a masker must derive all its keys when it is made.
 *
 * @param byPurpose in hex
 */
public record DerivedKeys(Map<String, String> byPurpose) {
    /** Whatever the work derives from the key that it is handed. */
    public static DerivedKeys usedBy(MaskingKey key, Consumer<MaskingKey> work) {
        Map<String, String> used = new ConcurrentHashMap<>();
        work.accept(MaskingKey.deriving(purpose -> {
            byte[] derived = key.derive(purpose);
            used.put(purpose, HexFormat.of().formatHex(derived));
            return derived;
        }));
        return new DerivedKeys(Map.copyOf(used));
    }

    /** Stands in for the masking key, in that work alone. */
    public MaskingKey asKey() {
        return MaskingKey.deriving(purpose -> {
            String hex = byPurpose.get(purpose);
            if (hex == null) {
                throw new MaskwrightException("The engine was not given the key for " + purpose
                        + ". Give it the same Maskwright and plug-ins as this computer, or run the job here.");
            }
            return HexFormat.of().parseHex(hex);
        });
    }

    @Override
    public String toString() {
        return byPurpose.size() + " derived keys";
    }
}
