package io.maskwright.app.api.batch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import io.maskwright.app.api.http.Call;
import io.maskwright.core.masking.Values;
import io.maskwright.core.problem.UsageException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows of one request, read in one pass and without a tree. No message quotes the body. */
final class Batch {
    private static final int MOST_COLUMNS = 10_000;
    private static final int LONGEST_NAME = 1_000;
    private static final int DEEPEST = 64;
    private static final int END_OF_ROW = -1;

    static final JsonFactory JSON = JsonFactory.builder()
            .disable(JsonFactory.Feature.CHARSET_DETECTION)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Call.MOST_BODY_BYTES)
                    .maxNameLength(LONGEST_NAME)
                    .maxNestingDepth(DEEPEST)
                    .build())
            .build();

    private final byte[] body;
    private final List<Cells> columns = new ArrayList<>();
    private final Map<String, Integer> positions = new HashMap<>();

    /** For a body of rows, the column of each cell in turn, since a row may leave some out. */
    private @Nullable Ints layout;

    private int rowObjects;

    private interface Reading {
        void from(Batch batch, JsonParser parser) throws IOException;
    }

    private Batch(byte[] body) {
        this.body = body;
    }

    /** From one object of lists that are equally long. */
    static Batch ofColumns(byte[] body) {
        return read(body, Batch::readColumns);
    }

    /** From a list of objects. */
    static Batch ofRows(byte[] body) {
        return read(body, Batch::readRows);
    }

    List<Cells> columns() {
        return columns;
    }

    int rows() {
        return layout != null
                ? rowObjects
                : columns.isEmpty() ? 0 : columns.get(0).count();
    }

    /** The row that holds each of a column's cells. */
    int[] rowsOf(Cells column) {
        if (layout == null) {
            return IntStream.range(0, column.count()).toArray();
        }
        int position = columns.indexOf(column);
        int[] rows = new int[column.count()];
        for (int at = 0, row = 0, seen = 0; seen < rows.length; at++) {
            if (layout.get(at) == END_OF_ROW) {
                row++;
            } else if (layout.get(at) == position) {
                rows[seen++] = row;
            }
        }
        return rows;
    }

    /** Writes the rows as {@code items}, with the given JSON in place of some columns' own. */
    void write(Map<Cells, Values> replaced, OutputStream out) throws IOException {
        byte[][] names = new byte[columns.size()][];
        Values[] values = new Values[columns.size()];
        for (int column = 0; column < names.length; column++) {
            names[column] = ("\""
                            + new String(JsonStringEncoder.getInstance()
                                    .quoteAsString(columns.get(column).name())) + "\":")
                    .getBytes(UTF_8);
            values[column] = replaced.get(columns.get(column));
        }
        int[] next = new int[names.length];
        int steps = layout != null ? layout.size() : rows() * (names.length + 1);
        out.write("{\"items\":[".getBytes(UTF_8));
        boolean inRow = false;
        for (int step = 0; step < steps; step++) {
            int column = layout != null ? layout.get(step) : (step + 1) % (names.length + 1) - 1;
            if (!inRow) {
                if (step > 0) {
                    out.write(',');
                }
                out.write('{');
            } else if (column != END_OF_ROW) {
                out.write(',');
            }
            inRow = column != END_OF_ROW;
            if (!inRow) {
                out.write('}');
                continue;
            }
            out.write(names[column]);
            int index = next[column]++;
            if (values[column] == null) {
                columns.get(column).write(index, out);
            } else {
                out.write(values[column].bytes(), values[column].start(index), values[column].length(index));
            }
        }
        out.write("]}".getBytes(UTF_8));
    }

    private static Batch read(byte[] sent, Reading reading) {
        Batch batch = new Batch(inUtf8(sent));
        try (JsonParser parser = JSON.createParser(batch.body)) {
            reading.from(batch, parser);
            if (parser.nextToken() != null) {
                throw new UsageException("More follows the end of the body's JSON. Send one document.");
            }
            return batch;
        } catch (IOException malformed) {
            JsonLocation where = malformed instanceof JacksonException located ? located.getLocation() : null;
            throw new UsageException(
                    "The body is not JSON in UTF-8" + (where == null ? "" : " at byte " + where.getByteOffset())
                            + ", or has a name of over 1,000 characters, a number of over 1,000 digits, or nests over "
                            + DEEPEST + " deep.");
        }
    }

    /** Windows' tools write a byte order mark, and some of them UTF-16. */
    private static byte[] inUtf8(byte[] sent) {
        String start = new String(sent, 0, Math.min(sent.length, 3), ISO_8859_1);
        if (start.equals("\u00ef\u00bb\u00bf")) {
            return Arrays.copyOfRange(sent, 3, sent.length);
        }
        boolean utf16 = start.startsWith("\u00ff\u00fe") || start.startsWith("\u00fe\u00ff");
        return utf16 ? new String(sent, StandardCharsets.UTF_16).getBytes(UTF_8) : sent;
    }

    private void readColumns(JsonParser parser) throws IOException {
        String form = "The body must be one object with a list for each column, such as {\"city\": [\"Leeds\", null]}.";
        require(parser.nextToken() == JsonToken.START_OBJECT, form);
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String name = parser.currentName();
            require(!positions.containsKey(name), "The body has the column \"" + name + "\" twice. Keep one.");
            Cells column = columns.get(position(name));
            require(parser.nextToken() == JsonToken.START_ARRAY, form);
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                readCell(parser, column);
            }
            Cells first = columns.get(0);
            require(
                    column.count() == first.count(),
                    "The column \"" + name + "\" has " + column.count() + " values, and \"" + first.name() + "\" has "
                            + first.count() + ". Give every column one for each row.");
        }
    }

    private void readRows(JsonParser parser) throws IOException {
        String form = "The body must be a list with an object for each row, such as [{\"city\": \"Leeds\"}].";
        Ints order = new Ints();
        layout = order;
        require(parser.nextToken() == JsonToken.START_ARRAY, form);
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            require(parser.currentToken() == JsonToken.START_OBJECT, form);
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                int position = position(parser.currentName());
                order.add(position);
                parser.nextToken();
                readCell(parser, columns.get(position));
            }
            order.add(END_OF_ROW);
            rowObjects++;
        }
    }

    private static void readCell(JsonParser parser, Cells column) throws IOException {
        int start = (int) parser.currentTokenLocation().getByteOffset();
        parser.skipChildren().finishToken();
        column.add(start, (int) parser.currentLocation().getByteOffset());
    }

    private int position(String name) {
        Integer known = positions.get(name);
        if (known != null) {
            return known;
        }
        require(columns.size() < MOST_COLUMNS, "The body has more than 10,000 columns. Send fewer at a time.");
        positions.put(name, columns.size());
        columns.add(new Cells(name, body));
        return columns.size() - 1;
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new UsageException(otherwise);
        }
    }
}
