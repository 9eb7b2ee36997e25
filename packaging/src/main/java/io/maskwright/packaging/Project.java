package io.maskwright.packaging;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * The checkout, and what Maven has built in it.
 *
 * @param libraries the jars that the application runs with, but for its own
 */
record Project(Path root, String version, Path application, List<Path> libraries) {
    static final String MAIN_CLASS = "io.maskwright.app.Main";
    static final String MAIN_JAR = "maskwright.jar";
    private static final String APPLICATION = "maskwright-app-";

    static Project at(Path packaging) throws IOException {
        Path folder = packaging.toAbsolutePath();
        List<Path> jars = Stream.of(
                        Files.readString(folder.resolve("target/jars.txt")).split(File.pathSeparator))
                .map(Path::of)
                .toList();
        Path application = jars.stream()
                .filter(jar -> jar.getFileName().toString().startsWith(APPLICATION))
                .findFirst()
                .orElseThrow();
        String version = application.getFileName().toString().replaceAll("^" + APPLICATION + "|\\.jar$", "");
        return new Project(
                folder.resolve("..").normalize(),
                version,
                application,
                jars.stream().filter(jar -> !jar.equals(application)).toList());
    }

    Path target() {
        return root.resolve("packaging/target");
    }

    Path file(String name) {
        return root.resolve("packaging/files").resolve(name);
    }

    Path icon(String extension) {
        return root.resolve("icons/maskwright." + extension);
    }

    /** What every launcher shares. */
    Path launcherFile(String name) {
        return root.resolve("app/src/main/launcher").resolve(name);
    }

    /** What jpackage is told of the application, for an image and for an installer alike. */
    List<String> identity() {
        return List.of("--vendor", "Maskwright", "--description", "Makes a masked copy of a production database");
    }
}
