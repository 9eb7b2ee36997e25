package io.maskwright.core.store;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.maskwright.core.problem.MaskwrightException;
import java.io.IOException;
import java.io.UncheckedIOException;

/** The stored form of plans and records. */
public final class Json {
    private static final ObjectMapper MAPPER = new ObjectMapper();

    private Json() {}

    public static String write(Object value) {
        try {
            return MAPPER.writeValueAsString(value);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    public static <T> T read(String text, Class<T> type) {
        try {
            return MAPPER.readValue(text, type);
        } catch (IOException error) {
            throw new MaskwrightException("A stored " + type.getSimpleName()
                    + " record cannot be read: it was edited, or written by a newer Maskwright.");
        }
    }
}
