package io.maskwright.core.masking;

import io.maskwright.core.masking.inside.BlankFiles;
import io.maskwright.core.masking.inside.FreeTextMasker;
import io.maskwright.core.masking.inside.Markup;
import io.maskwright.core.masking.inside.Spare;
import io.maskwright.core.schema.ValueKind;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** The algorithms that mask parts of a value. */
final class InsideAlgorithms {
    private static final String REST = "The layout, and the names of fields that are known words or listed";

    static final List<Algorithm> ALL = List.of(
            new Algorithm(
                            "FreeText",
                            "Replaces the names, emails, phones, cards and identifiers in a text as in their own columns",
                            "Punctuation and the number of words; words only if \"keep\" spares them",
                            Accepts.TEXTS,
                            Set.of(Trait.MAY_KEEP, Trait.SEARCHES_ROW),
                            new FreeText())
                    .withExample("Ask for Ada Lovelace on (212) 555-0134."),
            new Algorithm(
                            "Json",
                            "Masks the parts of JSON that paths name, each with its own algorithm",
                            REST,
                            Accepts.textsAnd(ValueKind.DOCUMENT),
                            Set.of(Trait.MAY_KEEP, Trait.SEARCHES_ROW),
                            new ByPath("Json/1", Markup::json, "{\"$.email\": \"Email\"}"))
                    .withExample(
                            "{\"name\": \"Ada\", \"plan\": \"gold\"}", Map.of("paths", "{\"$.name\": \"FirstName\"}")),
            new Algorithm(
                            "Xml",
                            "Masks the parts of XML that paths name, each with its own algorithm",
                            REST,
                            Accepts.textsAnd(ValueKind.DOCUMENT),
                            Set.of(Trait.MAY_KEEP, Trait.SEARCHES_ROW),
                            new ByPath("Xml/1", Markup::xml, "{\"//email\": \"Email\"}"))
                    .withExample("<name plan=\"gold\">Ada</name>", Map.of("paths", "{\"/name\": \"FirstName\"}")),
            new Algorithm(
                    "BlankFile",
                    "Replaces an image, PDF, archive or sound by a blank one of the same format",
                    "The file's format; of other data its length, up to 64 bytes",
                    EnumSet.of(ValueKind.DYNAMIC, ValueKind.BINARY),
                    Set.of(Trait.TAKES_BYTES, Trait.MAY_KEEP),
                    new BlankFile()));

    private InsideAlgorithms() {}

    private static final class FreeText implements Algorithm.Behavior {
        private static final Parameter KEEP = Parameter.choice(
                "keep",
                "Which other words stay: none, listed everyday ones, or all that are not recognized. The last two miss some names",
                List.of("nothing", "everyday", "unrecognized"));

        @Override
        public Masker masker(MaskingKey key, Mask mask, Shape shape) {
            Spare spare = Spare.valueOf(KEEP.textIn(mask).toUpperCase(Locale.ROOT));
            return new FreeTextMasker(
                    key, new AlgorithmKeys(key, "FreeText/1"), shape, Localized.LOCALE.textIn(mask), spare);
        }

        @Override
        public List<Parameter> parameters() {
            return List.of(KEEP, Localized.LOCALE);
        }

        @Override
        public boolean crowded(Mask mask, Shape shape) {
            return true;
        }

        @Override
        public List<String> cautions(Mask mask, Function<String, List<String>> sample, String column) {
            return switch (KEEP.textIn(mask)) {
                case "everyday" -> List.of("keeps everyday words, and so a rare name that is one too");
                case "unrecognized" ->
                    List.of(
                            "keeps every word that is not recognized, and so any name that neither its row nor a list has");
                default -> List.of();
            };
        }
    }

    private static final class BlankFile implements Algorithm.Behavior {
        @Override
        public Masker masker(MaskingKey key, Mask mask, Shape shape) {
            return new BlankFiles(BuiltIn.PLACEHOLDER.masker(key, mask, shape), shape.maxLength());
        }
    }
}
