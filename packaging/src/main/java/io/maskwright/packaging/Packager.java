package io.maskwright.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Makes this system's packages from what Maven has built. It runs in the folder {@code packaging}. */
public final class Packager {
    private static final List<String> KINDS = List.of("archive", "installer", "image");

    private Packager() {}

    public static void main(String[] arguments) throws IOException {
        List<String> kinds = arguments.length == 0 ? KINDS : List.of(arguments);
        if (!KINDS.containsAll(kinds)) {
            System.err.println("Name any of " + String.join(", ", KINDS) + ", or nothing for all of them.");
            System.exit(2);
        }
        try {
            make(kinds);
        } catch (BuildFailure failure) {
            System.err.println(failure.getMessage());
            System.exit(1);
        }
    }

    private static void make(List<String> kinds) throws IOException {
        Project project = Project.at(Path.of(""));
        Platform platform = Platform.current(project);
        if (kinds.contains("installer")) {
            platform.requireInstallerTools();
        }
        Path packages = FileTrees.fresh(project.target().resolve("packages"));
        System.err.println("Making the application image.");
        Path image = Image.make(project, platform);
        if (kinds.contains("image")) {
            System.out.println(image);
        }
        if (kinds.contains("archive")) {
            System.err.println("Making the portable archive.");
            platform.makeArchive(image, packages);
        }
        if (kinds.contains("installer")) {
            System.err.println("Making the installer.");
            Tools.jdk(
                    "jpackage",
                    project.identity(),
                    platform.installerOptions(),
                    List.of("--app-image", image, "--dest", packages));
        }
        try (var files = Files.list(packages)) {
            files.sorted().forEach(System.out::println);
        }
    }
}
