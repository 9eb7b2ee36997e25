package io.maskwright.app.sweep;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Searches bytes for planted words, in any letter case, as UTF-8, UTF-16, hex and base64. */
final class Sweep {
    /** Each form in which a word could be written, in lower case, and the word. */
    private final Map<String, String> forms = new HashMap<>();

    Sweep(String... words) {
        for (String word : words) {
            for (String cased : List.of(word, word.toLowerCase(Locale.ROOT), word.toUpperCase(Locale.ROOT))) {
                Stream.of(UTF_8, UTF_16LE, UTF_16BE)
                        .map(cased::getBytes)
                        .flatMap(Sweep::spellings)
                        .forEach(form -> forms.put(form.toLowerCase(Locale.ROOT), word));
            }
        }
    }

    Set<String> in(String text) {
        return in(text.getBytes(UTF_8));
    }

    Set<String> in(byte[] bytes) {
        String text = new String(bytes, ISO_8859_1).toLowerCase(Locale.ROOT);
        return forms.keySet().stream().filter(text::contains).map(forms::get).collect(toSet());
    }

    /** A line for each word in the name or the bytes of a file. Files may come and go meanwhile. */
    List<String> under(Path folder) throws IOException {
        List<String> found = new ArrayList<>();
        Files.walkFileTree(folder, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                // SQLite's driver unpacks its native library into the temporary folder.
                if (attributes.isRegularFile() && !file.toString().endsWith("sqlitejdbc.so")) {
                    try {
                        Stream.concat(in(file.toString()).stream(), in(contents(file)).stream())
                                .forEach(word -> found.add(word + " in " + folder.relativize(file)));
                    } catch (NoSuchFileException gone) {
                        return FileVisitResult.CONTINUE;
                    }
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException gone) {
                return FileVisitResult.CONTINUE;
            }
        });
        return found;
    }

    private static byte[] contents(Path file) throws IOException {
        if (!file.toString().endsWith(".xlsx")) {
            return Files.readAllBytes(file);
        }
        ByteArrayOutputStream unpacked = new ByteArrayOutputStream();
        try (ZipFile zip = new ZipFile(file.toFile())) {
            for (ZipEntry entry : zip.stream().toList()) {
                zip.getInputStream(entry).transferTo(unpacked);
            }
        }
        return unpacked.toByteArray();
    }

    /** Base64 spells a word in three ways, by where it starts in a group of three bytes. */
    private static Stream<String> spellings(byte[] word) {
        return Stream.concat(
                Stream.of(new String(word, ISO_8859_1), HexFormat.of().formatHex(word)),
                IntStream.range(0, 3)
                        .mapToObj(skip -> Arrays.copyOfRange(word, skip, skip + (word.length - skip) / 3 * 3))
                        .map(Base64.getEncoder()::encodeToString));
    }
}
