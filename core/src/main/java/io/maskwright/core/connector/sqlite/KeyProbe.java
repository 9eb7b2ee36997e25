package io.maskwright.core.connector.sqlite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.connector.jdbc.Session;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds keys from all over a table by halving its key range again and again. Each half shrinks to the keys that it
 * holds, so gaps and outliers waste no probes.
 */
final class KeyProbe {
    /** A stored key, and how to write it in SQL. */
    private record Key(Object value, String literal) {}

    private record Span(Key first, Key last) {}

    private final PreparedStatement atOrBelow;
    private final PreparedStatement above;

    /** Uneven halves keep the keys from falling into step with a pattern in the data. */
    private final Random unevenness = new Random(1);

    private KeyProbe(PreparedStatement atOrBelow, PreparedStatement above) {
        this.atOrBelow = atOrBelow;
        this.above = above;
    }

    /** SQL literals of distinct keys, in an order of which every beginning is spread too. */
    static List<String> literals(Session session, String table, String key, int count) {
        String select = "SELECT " + key + ", quote(" + key + ") FROM " + table;
        String ascending = " ORDER BY " + key + " LIMIT 1";
        String descending = " ORDER BY " + key + " DESC LIMIT 1";
        List<Key> first = session.query(select + ascending, KeyProbe::key);
        if (first.isEmpty()) {
            return List.of();
        }
        Span whole = new Span(
                first.get(0), session.query(select + descending, KeyProbe::key).get(0));
        return session.call(select, connection -> {
            try (PreparedStatement atOrBelow =
                            connection.prepareStatement(select + " WHERE " + key + " <= ?" + descending);
                    PreparedStatement above =
                            connection.prepareStatement(select + " WHERE " + key + " > ?" + ascending)) {
                return new KeyProbe(atOrBelow, above).halve(whole, count);
            }
        });
    }

    private List<String> halve(Span whole, int count) throws SQLException {
        Set<String> found = new LinkedHashSet<>(List.of(whole.first().literal()));
        Deque<Span> spans = new ArrayDeque<>(List.of(whole));
        while (found.size() < count && !spans.isEmpty()) {
            Span span = spans.remove();
            if (span.first().literal().equals(span.last().literal())) {
                continue;
            }
            Object middle = between(span.first().value(), span.last().value());
            Key right = probe(above, middle);
            Key left = probe(atOrBelow, middle);
            if (left == null || right == null || found.contains(right.literal())) {
                // The key's collation puts the middle outside the span.
                left = span.first();
                right = probe(above, left.value());
            }
            if (right != null && found.add(right.literal())) {
                spans.add(new Span(span.first(), left));
                spans.add(new Span(right, span.last()));
            }
        }
        return List.copyOf(found);
    }

    private Object between(Object first, Object last) {
        if (first instanceof Number low && last instanceof Number high) {
            double share = 0.4 + 0.2 * unevenness.nextDouble();
            return first instanceof Double || last instanceof Double
                    ? (Object) (low.doubleValue() * (1 - share) + high.doubleValue() * share)
                    : (Object)
                            (low.longValue() + 2 * (long) (((high.longValue() >> 1) - (low.longValue() >> 1)) * share));
        }
        if (first instanceof byte[] low && last instanceof byte[] high) {
            return between(new String(low, ISO_8859_1), new String(high, ISO_8859_1), '\u00ff')
                    .getBytes(ISO_8859_1);
        }
        return first instanceof String low && last instanceof String high ? between(low, high, '\uffff') : first;
    }

    private static String between(String low, String high, char highest) {
        int at = Arrays.mismatch(low.toCharArray(), high.toCharArray());
        return at < 0 || at >= Math.min(low.length(), high.length())
                ? low
                : low.substring(0, at) + (char) ((low.charAt(at) + high.charAt(at)) / 2) + highest;
    }

    private static @Nullable Key probe(PreparedStatement query, Object bound) throws SQLException {
        query.setObject(1, bound);
        try (ResultSet row = query.executeQuery()) {
            return row.next() ? key(row) : null;
        }
    }

    private static Key key(ResultSet row) throws SQLException {
        return new Key(requireNonNullElse(row.getObject(1), ""), row.getString(2));
    }
}
