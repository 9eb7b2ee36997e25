package io.maskwright.core.connector.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.nio.ByteBuffer;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How the rows of one table are named: the values of a few expressions, packed into an address.
 */
public record Addressing(List<Part> parts, Kind kind) {
    /** Each row that is found is tested against every address of a composite key. */
    private static final int MOST_COMPOSITE = 200;

    private static final int NULL = 0xff;
    private static final int LONG = 0xfe;

    public enum Kind {
        /** No two rows share an address. */
        UNIQUE,
        /** A key that the versions of a row share. */
        VERSIONED,
        /** The last part stands for the row, and duplicates or versions share it. The others only lead an index there. */
        FINGERPRINT
    }

    public interface FieldReader {
        byte @Nullable [] read(ResultSet row, int position) throws SQLException;
    }

    /** One value of an address: how it is selected and read, and how it is then looked for. */
    public record Part(String selected, FieldReader reader, String compared, Function<byte[], String> literal) {
        /** For an expression whose text is its own literal, as a whole number's is. */
        public static Part spelled(String selected, String compared) {
            return new Part(selected, Addressing::text, compared, value -> new String(value, UTF_8));
        }
    }

    public static byte @Nullable [] text(ResultSet row, int position) throws SQLException {
        String value = row.getString(position);
        return value == null ? null : value.getBytes(UTF_8);
    }

    /** Each value follows its length, so that numbers sort by size. */
    static byte[] pack(ResultSet row, int first, List<Part> parts) throws SQLException {
        byte[] packed = new byte[0];
        for (int at = 0; at < parts.size(); at++) {
            byte[] value = parts.get(at).reader().read(row, first + at);
            int length = value == null ? 0 : value.length;
            ByteBuffer longer = ByteBuffer.allocate(packed.length + 1 + (length < LONG ? 0 : Integer.BYTES) + length)
                    .put(packed)
                    .put((byte) (value == null ? NULL : Math.min(length, LONG)));
            if (length >= LONG) {
                longer.putInt(length);
            }
            packed = (value == null ? longer : longer.put(value)).array();
        }
        return packed;
    }

    /** The literal of each part; null for NULL. */
    public List<@Nullable String> literals(byte[] address) {
        ByteBuffer packed = ByteBuffer.wrap(address);
        List<@Nullable String> literals = new ArrayList<>(parts.size());
        for (Part part : parts) {
            int length = Byte.toUnsignedInt(packed.get());
            if (length == NULL) {
                literals.add(null);
            } else {
                byte[] value = new byte[length == LONG ? packed.getInt() : length];
                packed.get(value);
                literals.add(part.literal().apply(value));
            }
        }
        return literals;
    }

    int mostAddresses(int mostListed) {
        return listsEachPart() ? mostListed / Math.max(1, parts.size() - 1) : MOST_COMPOSITE;
    }

    /** The condition that just these rows meet. */
    String among(List<byte[]> addresses) {
        List<List<@Nullable String>> rows =
                addresses.stream().map(this::literals).toList();
        return listsEachPart()
                ? IntStream.range(0, parts.size())
                        .mapToObj(at -> listing(rows, at))
                        .collect(joining(" AND "))
                : rows.stream().map(this::equalTo).collect(joining(" OR "));
    }

    private boolean listsEachPart() {
        return parts.size() == 1 || kind == Kind.FINGERPRINT;
    }

    private String listing(List<List<@Nullable String>> rows, int at) {
        String name = parts.get(at).compared();
        Set<@Nullable String> literals = new LinkedHashSet<>();
        rows.forEach(row -> literals.add(row.get(at)));
        boolean nulls = literals.remove(null);
        String listed = name + " IN (" + String.join(",", literals) + ")";
        return !nulls ? listed : literals.isEmpty() ? name + " IS NULL" : "(" + listed + " OR " + name + " IS NULL)";
    }

    private String equalTo(List<@Nullable String> literals) {
        return IntStream.range(0, parts.size())
                .mapToObj(at -> parts.get(at).compared() + " = " + literals.get(at))
                .collect(joining(" AND "));
    }
}
