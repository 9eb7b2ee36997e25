package io.maskwright.core.discovery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.maskwright.core.connector.Sampler;
import io.maskwright.core.job.JsonLayout;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.masking.Shape;
import io.maskwright.core.masking.Values;
import io.maskwright.core.masking.inside.BlankFiles;
import io.maskwright.core.masking.inside.Markup;
import io.maskwright.core.masking.inside.OneValue;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnType;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.ValueKind;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;

/**
 * Finds a mask that keeps more of a note, a document or a file than its domain's does, and hides as much. Whatever the
 * sample does not explain is scrambled or replaced, never kept.
 */
final class InsideMasks {
    private static final int DOCUMENTS_READ = 200;

    /** The white space at the end of a cut value is gone by now. */
    private static final int CUT_FROM = Sampler.VALUE_LENGTH - 100;
    /** These have the result of scrambling, or would change a value's type. */
    private static final Set<String> NOT_BY_PATH = Set.of("Scramble", "Null", "Label", "Document", "Placeholder");

    private static final Map<String, String> REFINED =
            Map.of("FreeText", "Text", "Json", "Document", "Xml", "Document", "BlankFile", "Placeholder");

    private final ContentScan contents;
    private final MaskingKey key;
    private final BiFunction<Table, Map<String, ColumnValues>, Map<String, Suspicion>> classifier;

    /** @param classifier judges the fields of a document as if they were the columns of a table */
    InsideMasks(
            ContentScan contents,
            MaskingKey key,
            BiFunction<Table, Map<String, ColumnValues>, Map<String, Suspicion>> classifier) {
        this.contents = contents;
        this.key = key;
        this.classifier = classifier;
    }

    /** Whether the first is to be tried in place of the second. */
    static boolean refines(Mask inside, Mask whole) {
        return whole.algorithm().equals(REFINED.get(inside.algorithm()));
    }

    Optional<Mask> of(Table table, Column column, Suspicion suspicion, ColumnValues values) {
        List<String> texts = values.all().stream().map(Value::text).toList();
        return switch (ValueType.of(column, values)) {
            case TEXT -> suspicion.domain().name().equals("FREE_TEXT") ? freeText(values, texts) : Optional.empty();
            case DOCUMENT -> paths(table, column, texts);
            case BINARY ->
                texts.stream().flatMap(text -> BlankFiles.kindOf(text).stream()).anyMatch(kind -> !kind.equals("PNG"))
                        ? Optional.of(Algorithms.resolve("BlankFile", Map.of(), null))
                        : Optional.empty();
            default -> Optional.empty();
        };
    }

    /** Only for notes that mention people, and of which none would come through whole. */
    private Optional<Mask> freeText(ColumnValues values, List<String> texts) {
        if (values.irregular()
                || !contents.mentionsPeople(values)
                || texts.stream().anyMatch(text -> "{[<".indexOf(text.charAt(0)) >= 0)) {
            return Optional.empty();
        }
        Mask mask = Algorithms.resolve("FreeText", Map.of(), null);
        OneValue masker = OneValue.of(mask, key, Shape.of(ValueKind.TEXT));
        return texts.stream().anyMatch(text -> masker.mask(text).equals(text)) ? Optional.empty() : Optional.of(mask);
    }

    /** None if a sampled document is malformed: Document takes that too. */
    private Optional<Mask> paths(Table table, Column column, List<String> sample) {
        List<String> documents = sample.stream().limit(DOCUMENTS_READ).toList();
        boolean xml = column.type().ofValues().base().toLowerCase(Locale.ROOT).contains("xml")
                || (!documents.isEmpty() && documents.get(0).startsWith("<"));
        Map<String, String> names = new TreeMap<>();
        FieldNames sampled = contents.fieldsOf(documents);
        for (String name : sampled.common()) {
            (xml ? List.of("//" + name, "//@" + name) : List.of("$.." + name)).forEach(path -> names.put(path, name));
        }
        Markup markup = xml ? Markup.xml() : Markup.json();
        // A document that the sample has cut is malformed only for that.
        List<String> whole = sample.stream()
                .filter(text -> text.getBytes(UTF_8).length < CUT_FROM)
                .toList();
        if (!whole.stream().allMatch(markup::isSound)) {
            return Optional.empty();
        }
        Map<String, List<String>> found = new TreeMap<>(markup.values(List.copyOf(names.keySet()), sample));
        Map<String, ColumnValues> fields = new TreeMap<>();
        found.forEach((path, texts) -> texts.forEach(
                fields.computeIfAbsent(requireNonNull(names.get(path)), unused -> new ColumnValues())::add));
        Map<String, Suspicion> suspicions =
                fields.isEmpty() ? Map.of() : classifier.apply(asTable(table, fields.keySet()), fields);
        ObjectNode paths = JsonNodeFactory.instance.objectNode();
        found.forEach((path, texts) -> Optional.ofNullable(suspicions.get(names.get(path)))
                .map(suspicion -> suspicion.domain().algorithm())
                .filter(algorithm -> !NOT_BY_PATH.contains(algorithm) && takesAll(algorithm, texts))
                .ifPresent(algorithm -> paths.put(path, algorithm)));
        Map<String, String> parameters = Map.of(
                "paths", paths.isEmpty() ? "" : JsonLayout.oneLine(paths), "keys", String.join(", ", sampled.keys()));
        return Optional.of(Algorithms.resolve(xml ? "Xml" : "Json", parameters, null));
    }

    private static Table asTable(Table owner, Set<String> fields) {
        ColumnType text = new ColumnType("text", "text", ValueKind.TEXT, ColumnType.UNLIMITED, ColumnType.Trait.PLAIN);
        List<Column> columns = fields.stream()
                .map(name -> Column.data(name, text, true, false))
                .toList();
        return new Table(owner.name(), columns, List.of(), owner.foreignKeys(), false, List.of(), List.of(), null);
    }

    private boolean takesAll(String algorithm, List<String> texts) {
        try {
            OneValue.of(algorithm, Map.of(), key, Shape.of(ValueKind.TEXT))
                    .masker()
                    .mask(Values.of(texts));
            return !texts.contains("true") && !texts.contains("false");
        } catch (MaskwrightException unfit) {
            return false;
        }
    }
}
