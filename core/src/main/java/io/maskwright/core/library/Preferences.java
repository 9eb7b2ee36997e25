package io.maskwright.core.library;

import io.maskwright.core.workspace.Document;
import io.maskwright.core.workspace.Workspace;
import java.util.Map;
import java.util.TreeMap;

/** What the window remembers, such as its theme and sizes, under keys that its screens choose. */
public final class Preferences {
    private final Document<Stored> document;

    private record Stored(Map<String, String> values) {}

    Preferences(Workspace workspace) {
        this.document = new Document<>(workspace, "window.json", Stored.class);
    }

    public Map<String, String> read() {
        return document.read().map(Stored::values).orElse(Map.of());
    }

    /** Keeps the values of all other keys. */
    public void write(Map<String, String> changed) {
        document.update(stored -> {
            Map<String, String> values =
                    new TreeMap<>(stored.map(Stored::values).orElse(Map.of()));
            values.putAll(changed);
            return new Stored(values);
        });
    }
}
