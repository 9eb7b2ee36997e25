package io.maskwright.core.masking.inside;

import org.jspecify.annotations.Nullable;

/**
 * One step of a path, with those that follow it.
 *
 * @param name a key, an element, {@code @attribute} or {@code [index]}; or {@code *}, {@code @*} or {@code [*]}
 * @param anyDepth whether other steps may come before it
 */
record Step(
        String name, boolean anyDepth, int rule, @Nullable Step next) {
    /** Names ignore case: a path that misses a key by its spelling would leak. */
    boolean matches(String found) {
        return switch (name) {
            case "*" -> !found.startsWith("@");
            case "@*" -> found.startsWith("@");
            case "[*]" -> found.startsWith("[");
            default -> name.equalsIgnoreCase(found);
        };
    }
}
