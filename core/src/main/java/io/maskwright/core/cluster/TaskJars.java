package io.maskwright.core.cluster;

import io.maskwright.core.masking.Plugins;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/** This very Maskwright and its plug-ins as jars, which Spark brings to its executors; so none needs it installed, or masks differently. */
public final class TaskJars implements AutoCloseable {
    /** The window and the server, which are large. */
    private static final Pattern NOT_NEEDED = Pattern.compile(
            "(javafx|atlantafx|controlsfx|ikonli|javalin|jetty|kotlin|swagger|picocli|maskwright-ui)-.*");

    /** No jar by name, since each plug-in has a class loader of its own. */
    private static final String PLUGIN = ".plugin";

    private @Nullable Path folder;

    TaskJars() {}

    /** On an executor: the plug-ins that Spark has put beside this code. */
    public static List<Path> pluginsReceived() {
        URL own = TaskJars.class.getProtectionDomain().getCodeSource().getLocation();
        try (Stream<Path> files = Files.list(Path.of(URI.create(own.toString())).resolveSibling("."))) {
            return files.filter(file -> file.toString().endsWith(PLUGIN))
                    .sorted()
                    .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** For its owner alone, and gone on closing. */
    Path folder() throws IOException {
        if (folder == null) {
            folder = Files.createTempDirectory("maskwright-spark");
        }
        return folder;
    }

    /** In class path order. Spark tells files apart by name alone, so each is numbered. */
    List<Path> gather() throws IOException {
        List<Path> jars = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            Path source = Path.of(entry).toAbsolutePath();
            if (!entry.isEmpty()
                    && Files.exists(source)
                    && !NOT_NEEDED.matcher(String.valueOf(source.getFileName())).matches()) {
                Path jar = folder().resolve("maskwright-" + jars.size() + ".jar");
                jars.add(Files.isDirectory(source) ? zip(source, jar) : Files.copy(source, jar));
            }
        }
        for (Path plugin : Plugins.jars()) {
            jars.add(Files.copy(
                    plugin, folder().resolve(String.format(Locale.ROOT, "maskwright-%06d", jars.size()) + PLUGIN)));
        }
        return jars;
    }

    private static Path zip(Path classes, Path jar) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)));
                Stream<Path> files = Files.walk(classes)) {
            zip.setLevel(0);
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                zip.putNextEntry(
                        new ZipEntry(classes.relativize(file).toString().replace(File.separatorChar, '/')));
                Files.copy(file, zip);
            }
        }
        return jar;
    }

    @Override
    public void close() {
        if (folder != null) {
            try (Stream<Path> files = Files.walk(folder)) {
                files.sorted(Comparator.reverseOrder())
                        .forEach(file -> file.toFile().delete());
            } catch (IOException | UncheckedIOException leftBehind) {
                // It holds only programs, and the system clears its temporary folder.
            }
        }
    }
}
