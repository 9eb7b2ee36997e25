package io.maskwright.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The third-party notices: Maven's list of the libraries, then each legal text that their jars carry, once. */
final class Notices {
    private static final Pattern LEGAL_TEXT =
            Pattern.compile("(?i).*/[^/]*(licen[cs]e|notice|copying|copyright)[^/.]*(\\.(txt|md))?");
    private static final String RULE = "-".repeat(120) + "\n";

    private Notices() {}

    static String of(Project project) throws IOException {
        StringBuilder notices = new StringBuilder()
                .append(Files.readString(project.file("notices.txt")))
                .append(Files.readString(project.target().resolve("libraries.txt")));
        sourcesByText(project.libraries())
                .forEach((text, sources) -> notices.append(RULE)
                        .append(String.join("\n", sources))
                        .append("\n" + RULE)
                        .append(text)
                        .append("\n\n"));
        for (Path licence : FileTrees.files(project.target().resolve("licences"))) {
            notices.append(RULE).append(forEveryHolder(Files.readString(licence)));
        }
        return notices.toString();
    }

    /** The MIT and BSD licences come as templates. Their holders are listed in notices.txt. */
    private static String forEveryHolder(String template) {
        return template.replace("${copyright.years}, ${copyright.holder}", "each holder listed above for this licence")
                .replace("${organizationName}", "copyright holder");
    }

    private static Map<String, List<String>> sourcesByText(List<Path> jars) throws IOException {
        Map<String, List<String>> sources = new LinkedHashMap<>();
        for (Path jar : jars) {
            try (FileSystem content = FileSystems.newFileSystem(jar)) {
                for (Path file : Jars.matching(FileTrees.files(content.getPath("/")), LEGAL_TEXT)) {
                    String text = new String(Files.readAllBytes(file), UTF_8)
                            .replace("\r", "")
                            .strip();
                    sources.computeIfAbsent(text, first -> new ArrayList<>()).add(jar.getFileName() + ": " + file);
                }
            }
        }
        return sources;
    }
}
