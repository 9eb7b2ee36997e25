package io.maskwright.app.api.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import io.maskwright.core.masking.NonConformantValue;
import io.maskwright.core.masking.Values;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/** One column of a body: where the JSON of each of its values lies. What is not masked is answered as it came. */
final class Cells {
    private final String name;
    private final byte[] body;
    private final Ints bounds = new Ints();

    enum Type {
        NULL,
        TEXT,
        NUMBER,
        /** True, false, an object or a list. */
        OTHER
    }

    Cells(String name, byte[] body) {
        this.name = name;
        this.body = body;
    }

    /** Of values that are each one JSON value. */
    static Cells of(String name, Values json) {
        Cells cells = new Cells(name, json.bytes());
        for (int index = 0; index < json.count(); index++) {
            cells.add(json.start(index), json.start(index) + json.length(index));
        }
        return cells;
    }

    String name() {
        return name;
    }

    int count() {
        return bounds.size() / 2;
    }

    void add(int start, int end) {
        bounds.add(start);
        bounds.add(end);
    }

    Type type(int index) {
        return switch (body[start(index)]) {
            case 'n' -> Type.NULL;
            case '"' -> Type.TEXT;
            case 't', 'f', '{', '[' -> Type.OTHER;
            default -> Type.NUMBER;
        };
    }

    String json(int index) {
        return new String(body, start(index), end(index) - start(index), UTF_8);
    }

    /** Text without its quotes and escapes, and anything else as it is written. */
    String plain(int index) {
        return type(index) == Type.TEXT ? text(index) : json(index);
    }

    private String text(int index) {
        try (JsonParser parser = Batch.JSON.createParser(body, start(index), end(index) - start(index))) {
            parser.nextToken();
            return parser.getText();
        } catch (IOException parsedBefore) {
            throw new UncheckedIOException(parsedBefore);
        }
    }

    /** Adds a {@link Type#TEXT}, or throws a {@link NonConformantValue} if UTF-8 cannot hold it. */
    void addText(int index, Values values) {
        int end = end(index) - 1;
        for (int at = start(index) + 1; at < end; at++) {
            if (body[at] == '\\') {
                String text = text(index);
                if (text.codePoints().anyMatch(character -> Character.getType(character) == Character.SURROGATE)) {
                    throw new NonConformantValue(index, "holds half of a surrogate pair");
                }
                values.add(text);
                return;
            }
        }
        values.add(body, start(index) + 1, end - start(index) - 1);
    }

    void write(int index, OutputStream out) throws IOException {
        out.write(body, start(index), end(index) - start(index));
    }

    private int start(int index) {
        return bounds.get(2 * index);
    }

    private int end(int index) {
        return bounds.get(2 * index + 1);
    }
}
