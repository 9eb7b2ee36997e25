package io.maskwright.core.library;

import java.util.Map;

/**
 * Something that runs units, under a name.
 *
 * @param kind an {@link EngineKind}'s name
 * @param values the kind's own fields, by key
 */
public record Engine(String name, String kind, Map<String, String> values) implements Named {
    /** Always there, and the default of every job. */
    public static final Engine THIS_COMPUTER = new Engine(ThisComputer.NAME, ThisComputer.NAME, Map.of());

    public boolean builtIn() {
        return equals(THIS_COMPUTER);
    }
}
