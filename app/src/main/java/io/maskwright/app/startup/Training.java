package io.maskwright.app.startup;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.sqlite.util.LibraryLoaderUtil;

/** Prepares a build for the launcher: unpacks SQLite's native library, and loads the classes worth archiving. */
public final class Training {
    private Training() {}

    /** @param arguments the folder for the native library, and a scratch folder */
    public static void main(String[] arguments) throws IOException {
        unpackSqlite(Path.of(arguments[0]));
        System.exit(0);
    }

    /** Otherwise the driver would unpack it at every start, and leave it behind at every kill. */
    private static void unpackSqlite(Path folder) throws IOException {
        String name = LibraryLoaderUtil.getNativeLibName();
        try (InputStream library = LibraryLoaderUtil.class.getResourceAsStream(LibraryLoaderUtil.getNativeLibResourcePath() + "/" + name)) {
            Files.copy(library, folder.resolve(name));
        }
    }
}
