package io.maskwright.core.staging;

import java.util.HexFormat;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * One unit on its way through a remote engine: a file of source rows on the mount, and a name for the masked ones. It
 * names no path, since each computer may have the mount elsewhere.
 *
 * @param folder the execution's folder, directly in the mount
 * @param inputKey in hex. It is random and never stored, so what a crash leaves behind can be read by nobody
 * @param output new for each try, so that an engine which was given up for dead overwrites nothing
 */
public record Parcel(String folder, String input, String inputKey, String output) {
    static final String EXTENSION = ".part";

    /** A parcel that comes in a task may lack anything. */
    public Parcel {
        Stream.of(folder, input, output).forEach(Objects::requireNonNull);
        if (!inputKey.matches("\\p{XDigit}{64}")) {
            throw new IllegalArgumentException("A parcel's key has 64 hex digits.");
        }
    }

    static String newName() {
        return UUID.randomUUID() + EXTENSION;
    }

    UnitFile inputFile() {
        return new UnitFile(HexFormat.of().parseHex(inputKey));
    }

    public Parcel forAnotherTry() {
        return new Parcel(folder, input, inputKey, newName());
    }

    @Override
    public String toString() {
        return input;
    }
}
