package io.maskwright.core.library;

/**
 * A folder to stage in, under a name.
 *
 * @param path absolute
 */
public record Mount(String name, String path) implements Named {}
