import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** For maskwright.cmd: builds the checkout in the current folder if it has changed, and prints the build's name. */
final class CheckoutBuild {
    private static final Path BUILDS = Path.of("target", "launcher");
    private static final List<String> SOURCES = List.of(
            "pom.xml",
            "icons",
            "core/pom.xml",
            "core/src/main",
            "ui/pom.xml",
            "ui/src/main",
            "app/pom.xml",
            "app/src/main");

    public static void main(String[] arguments) throws IOException, InterruptedException {
        List<Path> sources = new ArrayList<>();
        for (String source : SOURCES) {
            sources.addAll(files(Path.of(source)));
        }
        // Named after its sources, so that no build changes under a running JVM.
        List<String> versions = sources.stream()
                .map(file -> file + " " + file.toFile().length() + " "
                        + file.toFile().lastModified())
                .toList();
        Path build = BUILDS.resolve("cmd-"
                + UUID.nameUUIDFromBytes(versions.toString().getBytes(UTF_8))
                        .toString()
                        .substring(0, 8));
        Files.createDirectories(BUILDS);
        try (FileChannel lock =
                FileChannel.open(BUILDS.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            lock.lock();
            if (!Files.exists(build.resolve("complete"))) {
                compile(sources, build);
                removeOthers(build);
            }
        }
        System.out.println(build.getFileName());
    }

    /** Compiles a copy of the sources, so that a developer's own Maven run and this one share no file. */
    private static void compile(List<Path> sources, Path build) throws IOException, InterruptedException {
        System.err.println("Building Maskwright. This happens once after each change to its sources.");
        delete(build);
        Path copy = build.resolve("copy");
        for (Path source : sources) {
            Files.createDirectories(copy.resolve(source).getParent());
            Files.copy(source, copy.resolve(source));
        }
        maven(copy);
        Files.move(copy.resolve("app/target/lib"), build.resolve("lib"));
        try (var jars = Files.newDirectoryStream(copy.resolve("app/target"), "maskwright-app-*.jar")) {
            Files.move(jars.iterator().next(), build.resolve("maskwright.jar"));
        }
        for (Path file : files(copy.resolve("app/src/main/launcher"))) {
            Files.move(file, build.resolve(file.getFileName()));
        }
        delete(copy);
        Files.createFile(build.resolve("complete"));
    }

    /** Windows refuses to rename a folder while a JVM has its jars open, so builds in use stay whole. */
    private static void removeOthers(Path build) throws IOException {
        Path unused = BUILDS.resolve("unused");
        try (var builds = Files.newDirectoryStream(BUILDS, "cmd-*")) {
            for (Path other : builds) {
                delete(unused);
                if (!other.equals(build) && other.toFile().renameTo(unused.toFile())) {
                    delete(unused);
                }
            }
        }
    }

    private static void maven(Path project) throws InterruptedException {
        String program = File.separatorChar == '\\' ? "mvn.cmd" : "mvn";
        File log = project.resolve("maven.log").toFile();
        ProcessBuilder maven =
                new ProcessBuilder(program, "-B", "-q", "-Dquick", "-Dmaven.test.skip", "-Plauncher", "package");
        try {
            if (maven.directory(project.toFile())
                            .redirectErrorStream(true)
                            .redirectOutput(log)
                            .start()
                            .waitFor()
                    != 0) {
                fail("The build failed. See " + log.getAbsolutePath());
            }
        } catch (IOException missing) {
            fail("Maven was not found, and the first start needs it. Install it, and put " + program + " on the PATH.");
        }
    }

    private static List<Path> files(Path root) throws IOException {
        try (Stream<Path> paths = Files.walk(root)) {
            return paths.filter(Files::isRegularFile).sorted().toList();
        }
    }

    private static void delete(Path root) throws IOException {
        if (Files.exists(root)) {
            try (Stream<Path> paths = Files.walk(root)) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
        }
    }

    private static void fail(String message) {
        System.err.println("maskwright: " + message);
        System.exit(1);
    }
}
