package io.maskwright.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The application with its runtime, as a folder that runs where it stands. Every package is made from it. */
final class Image {
    private static final List<String> OPTION_FILES = List.of("jvm.options", "window.options");

    private Image() {}

    static Path make(Project project, Platform platform) throws IOException {
        Path scratch = FileTrees.fresh(project.target().resolve("scratch"));
        Path input = scratch.resolve("input");
        FileTrees.copy(project.application(), input.resolve(Project.MAIN_JAR));
        for (Path library : project.libraries()) {
            Path copy = input.resolve("lib").resolve(library.getFileName());
            FileTrees.copy(library, copy);
            Jars.trim(copy, platform.nativeFolders(), System.getProperty("os.arch"));
        }
        Path runtime = JavaRuntime.link(FileTrees.files(input), scratch);
        for (String name : OPTION_FILES) {
            FileTrees.copy(project.launcherFile(name), input.resolve(name));
        }
        platform.addToInput(input, runtime);

        Path images = FileTrees.fresh(project.target().resolve("image"));
        Tools.jdk(
                "jpackage",
                project.identity(),
                platform.imageOptions(),
                javaOptions(project),
                List.of("--type", "app-image", "--input", input, "--runtime-image", runtime, "--dest", images),
                List.of("--main-jar", Project.MAIN_JAR, "--main-class", Project.MAIN_CLASS));
        FileTrees.delete(scratch);
        return platform.finish(images);
    }

    /** Adds what people read: the notices and the manual. */
    static void addDocuments(Project project, Path folder) throws IOException {
        FileTrees.copy(project.root().resolve("docs"), folder.resolve("docs"));
        for (String name : List.of("README.md", "CHANGELOG.md")) {
            FileTrees.copy(project.root().resolve(name), folder.resolve(name));
        }
        Files.writeString(folder.resolve("THIRD-PARTY-NOTICES.txt"), Notices.of(project));
    }

    /** For jpackage's own launcher, which opens the window on Windows and macOS and reads no option file. */
    private static List<String> javaOptions(Project project) throws IOException {
        List<String> options = new ArrayList<>();
        for (String name : OPTION_FILES) {
            Files.readAllLines(project.launcherFile(name)).stream()
                    .filter(line -> line.startsWith("-"))
                    .forEach(option -> options.addAll(List.of("--java-options", option)));
        }
        return options;
    }
}
