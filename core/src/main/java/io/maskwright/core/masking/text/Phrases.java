package io.maskwright.core.masking.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A list to pick from. An entry is prepared when first picked, so a long list costs little. Threads may share one. */
public final class Phrases {
    private static final Pattern REFERENCE = Pattern.compile("\\{([\\w-]+)}");
    private static final Map<String, Phrases> FROZEN = new ConcurrentHashMap<>();

    private final List<String> texts;
    /** A phrase is immutable, so two threads at worst prepare one twice. */
    private final @Nullable Phrase[] prepared;

    public Phrases(List<String> texts) {
        this.texts = List.copyOf(texts);
        prepared = new Phrase[texts.size()];
    }

    /** One of the lists in a resource file. */
    public static Phrases frozen(String file, String list) {
        return FROZEN.computeIfAbsent(file + "/" + list, unused -> {
            List<String> lines = new String(Resources.bytes("lists/" + file + ".txt"), UTF_8)
                    .lines()
                    .toList();
            return new Phrases(entries(lines, list).distinct().toList());
        });
    }

    private static Stream<String> entries(List<String> lines, String list) {
        String start = list + ": ";
        return lines.stream()
                .filter(line -> line.startsWith(start))
                .flatMap(line -> Arrays.stream(line.substring(start.length()).split(", ")))
                .flatMap(entry -> expanded(lines, entry));
    }

    private static Stream<String> expanded(List<String> lines, String entry) {
        Matcher reference = REFERENCE.matcher(entry);
        if (!reference.find()) {
            return Stream.of(entry);
        }
        String before = entry.substring(0, reference.start());
        List<String> endings = expanded(lines, entry.substring(reference.end())).toList();
        return entries(lines, reference.group(1))
                .flatMap(middle -> endings.stream().map(ending -> before + middle + ending));
    }

    public List<String> texts() {
        return texts;
    }

    public int size() {
        return prepared.length;
    }

    public Phrase get(int index) {
        Phrase phrase = prepared[index];
        if (phrase == null) {
            phrase = new Phrase(texts.get(index));
            prepared[index] = phrase;
        }
        return phrase;
    }
}
