package io.maskwright.packaging;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;

/** Links a Java runtime with the modules that the jars need. */
final class JavaRuntime {
    /** Those that no class names, so jdeps cannot find them. A JDK that lacks one has no use for it. */
    private static final List<String> UNNAMED_MODULES = List.of(
            // Users' own algorithms may call all of the standard API.
            "java.se",
            // Encodings of files and databases, and the names in dates, which decide masked values.
            "jdk.charsets",
            "jdk.localedata",
            // TLS, smart cards, the Windows certificate store and Kerberos.
            "jdk.crypto.ec",
            "jdk.crypto.cryptoki",
            "jdk.crypto.mscapi",
            "jdk.naming.dns",
            "jdk.security.auth",
            "jdk.security.jgss",
            // Providers that libraries look up by name.
            "jdk.management",
            "jdk.random",
            "jdk.unsupported",
            "jdk.zipfs");

    private static final Pattern SUN_BUT_NOT_JAVAFX =
            Pattern.compile("sun/(?!javafx|glass|prism|scenario|marlin|openpisces)");

    private JavaRuntime() {}

    static Path link(List<Path> jars, Path scratch) throws IOException {
        Set<String> modules = new TreeSet<>(namedModules(jars, scratch.resolve("classes")));
        UNNAMED_MODULES.stream()
                .filter(name -> ModuleFinder.ofSystem().find(name).isPresent())
                .forEach(modules::add);
        Path runtime = scratch.resolve("runtime");
        Tools.jdk(
                "jlink",
                List.of("--add-modules", String.join(",", modules), "--output", runtime),
                List.of("--no-header-files", "--no-man-pages"));
        return runtime;
    }

    /** jlink leaves out the class archive that a JDK comes with. */
    static void archiveOwnClasses(Path runtime) {
        Tools.run(runtime.resolve("bin/java"), "-Xshare:dump");
    }

    private static List<String> namedModules(List<Path> jars, Path classes) throws IOException {
        for (Path jar : jars) {
            unpackCandidates(jar, classes);
        }
        String found = Tools.jdk("jdeps", "--print-module-deps", "--ignore-missing-deps", classes);
        return List.of(found.strip().split(","));
    }

    /**
     * Unpacks the classes that may need more than java.se. Given the jars themselves, jdeps would take several times as
     * long, and fail on the optional dependencies of those that are modules.
     */
    private static void unpackCandidates(Path jar, Path classes) throws IOException {
        try (JarFile entries = new JarFile(jar.toFile(), false, ZipFile.OPEN_READ, Runtime.version())) {
            for (JarEntry entry : entries.versionedStream().toList()) {
                if (!entry.getName().endsWith(".class") || entry.getName().endsWith("module-info.class")) {
                    continue;
                }
                byte[] code = entries.getInputStream(entry).readAllBytes();
                if (mayNeedMore(new String(code, ISO_8859_1))) {
                    Path file = classes.resolve(entry.getName());
                    Files.createDirectories(file.getParent());
                    Files.write(file, code);
                }
            }
        }
    }

    /** Every package that the JDK has outside java.se has one of these in its name. */
    private static boolean mayNeedMore(String code) {
        return code.contains("jdk/")
                || code.contains("org/w3c/")
                || (code.contains("sun/") && SUN_BUT_NOT_JAVAFX.matcher(code).find());
    }
}
