package io.maskwright.packaging;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Takes out of a library what no user of this system needs. */
final class Jars {
    private static final Pattern NATIVE_CODE = Pattern.compile(".*\\.(so|dll|dylib|jnilib)");
    private static final Pattern SOURCE_MAP = Pattern.compile("/META-INF/resources/webjars/.*\\.map");
    private static final Set<String> AMD64 = Set.of("amd64", "x86_64");

    /** Oracle's licence lets others pass its drivers on only as they are. */
    private static final Pattern ORACLE = Pattern.compile("(ojdbc|oraclepki|orai18n).*");

    private Jars() {}

    /** @param systems the names, in lower case, that libraries give to the folder of this system's native code */
    static void trim(Path jar, Set<String> systems, String processor) throws IOException {
        if (ORACLE.matcher(jar.getFileName().toString()).matches()) {
            return;
        }
        Set<String> processors = AMD64.contains(processor) ? AMD64 : Set.of(processor);
        try (FileSystem content = FileSystems.newFileSystem(jar)) {
            List<Path> files = FileTrees.files(content.getPath("/"));
            List<Path> natives = matching(files, NATIVE_CODE);
            List<Path> foreign = natives.stream()
                    .filter(file -> !isUnder(file, systems) || !isUnder(file, processors))
                    .toList();
            // If none seems ours, the library names its folders in some other way.
            if (foreign.size() < natives.size()) {
                delete(foreign);
            }
            delete(matching(files, SOURCE_MAP));
        }
    }

    static void moveNativeCode(Path jar, Path folder) throws IOException {
        try (FileSystem content = FileSystems.newFileSystem(jar)) {
            for (Path file : matching(FileTrees.files(content.getPath("/")), NATIVE_CODE)) {
                FileTrees.copy(file, folder.resolve(file.getFileName().toString()));
                Files.delete(file);
            }
        }
    }

    static List<Path> matching(List<Path> files, Pattern pattern) {
        return files.stream()
                .filter(file -> pattern.matcher(file.toString()).matches())
                .toList();
    }

    private static boolean isUnder(Path file, Set<String> folders) {
        return !Collections.disjoint(
                folders, List.of(file.toString().toLowerCase(Locale.ROOT).split("/")));
    }

    private static void delete(List<Path> files) throws IOException {
        for (Path file : files) {
            Files.delete(file);
        }
    }
}
