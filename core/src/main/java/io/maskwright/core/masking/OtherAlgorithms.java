package io.maskwright.core.masking;

import io.maskwright.core.schema.ValueKind;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The algorithms for documents, bytes, enums and any type at all. */
final class OtherAlgorithms {
    static final List<Algorithm> ALL = List.of(
            new Algorithm(
                            "Document",
                            "Scrambles the values in JSON or XML, which stays valid",
                            "Structure, lengths, null, and the names of fields that are known words",
                            Accepts.textsAnd(ValueKind.DOCUMENT),
                            Set.of(Trait.MAY_KEEP),
                            BuiltIn.DOCUMENT)
                    .withExample("{\"name\": \"Ada\"}"),
            new Algorithm(
                    "Placeholder",
                    "Replaces an image by one pixel, and other binary data by keyed bytes",
                    "Whether it is an image; otherwise its length, up to 64 bytes",
                    EnumSet.of(ValueKind.DYNAMIC, ValueKind.BINARY),
                    Set.of(Trait.TAKES_BYTES, Trait.MAY_KEEP),
                    BuiltIn.PLACEHOLDER),
            new Algorithm(
                    "Label",
                    "Replaces each value that an enum or a CHECK lists by another of them, one-to-one",
                    "Which rows share a label",
                    Accepts.textsAnd(ValueKind.OTHER),
                    Set.of(Trait.ONE_TO_ONE, Trait.NEEDS_LABELS),
                    BuiltIn.LABEL),
            new Algorithm(
                    "Null",
                    "Writes NULL",
                    "Nothing",
                    EnumSet.allOf(ValueKind.class),
                    Set.of(Trait.WRITES_NULL, Trait.KEYLESS),
                    BuiltIn.NULL));

    private OtherAlgorithms() {}
}
