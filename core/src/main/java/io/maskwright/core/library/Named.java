package io.maskwright.core.library;

/** Something that the workspace keeps under a name. */
public interface Named {
    String name();
}
