package io.maskwright.core.library;

import java.util.Map;

/**
 * Something that runs units, under a name.
 *
 * @param kind an {@link EngineKind}'s name
 * @param values the kind's own fields, by key; one that was saved holds no {@link #PASSWORD}
 */
public record Engine(String name, String kind, Map<String, String> values) implements Named {
    /** Always there, and the default of every job. */
    public static final Engine THIS_COMPUTER = new Engine(ThisComputer.NAME, ThisComputer.NAME, Map.of());

    /** The key of a typed password, which saving moves to the secret store. */
    public static final String PASSWORD = "password";

    public static final String PASSWORD_FROM = "password_from";

    public boolean builtIn() {
        return equals(THIS_COMPUTER);
    }

    @Override
    public String toString() {
        return name;
    }
}
