package io.maskwright.app.startup;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.app.cli.Cli;
import io.maskwright.app.terminal.Output;
import io.maskwright.core.demo.Demo;
import io.maskwright.core.execution.Maskwright;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.sqlite.util.LibraryLoaderUtil;

/** Prepares a build for the launcher: unpacks SQLite's native library, and loads the classes worth archiving. */
public final class Training {
    private static final int CUSTOMERS = 50;

    /** No server is at hand to run these against, so they are loaded whole. */
    private static final Pattern UNEXERCISED =
            Pattern.compile("(io/maskwright/core|org/postgresql|com/zaxxer/hikari)/.*\\.class");

    private Training() {}

    /** Takes the folder for the native library, and a scratch folder. */
    public static void main(String[] arguments) throws IOException {
        unpackSqlite(Path.of(arguments[0]));
        exercise(Path.of(arguments[1]));
        for (String jar : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            try (ZipFile entries = new ZipFile(jar)) {
                entries.stream()
                        .map(ZipEntry::getName)
                        .filter(UNEXERCISED.asMatchPredicate())
                        .forEach(Training::load);
            }
        }
    }

    /** Otherwise the driver would unpack it at every start, and leave it behind at every kill. */
    private static void unpackSqlite(Path folder) throws IOException {
        String name = LibraryLoaderUtil.getNativeLibName();
        try (InputStream library = LibraryLoaderUtil.class.getResourceAsStream(
                LibraryLoaderUtil.getNativeLibResourcePath() + "/" + name)) {
            Files.copy(library, folder.resolve(name));
        }
    }

    /** Ignores how the commands end: one that fails here only starts more slowly later. */
    private static void exercise(Path scratch) {
        Map<String, String> environment =
                Map.of("MASKWRIGHT_HOME", scratch.resolve("workspace").toString());
        String job;
        try (Maskwright maskwright = Maskwright.open(environment)) {
            job = Demo.prepare(maskwright.discovery(), scratch, CUSTOMERS).toString();
        }
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
        String[][] commands = {
            {"run", job},
            {"run", job, "--json"},
            {"discover", "--update", job},
            {"check", job},
            {"preview", job},
            {"executions"},
            {"restart"},
            {"--version"},
            {"--help"}
        };
        for (String[] command : commands) {
            new Cli(environment, new Output(nowhere, nowhere, Optional.empty(), Cli.asksForJson(command)))
                    .execute(command);
        }
    }

    private static void load(String entry) {
        try {
            Class.forName(entry.replace(".class", "").replace('/', '.'), false, Training.class.getClassLoader());
        } catch (ClassNotFoundException | LinkageError needsOptionalLibrary) {
            // Such a class cannot be used later either.
        }
    }
}
