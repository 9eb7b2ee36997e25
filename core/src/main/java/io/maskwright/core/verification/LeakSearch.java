package io.maskwright.core.verification;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNullElseGet;
import static java.util.stream.Collectors.toSet;

import io.maskwright.core.masking.Values;
import io.maskwright.core.masking.cipher.SipHash;
import io.maskwright.core.problem.Counted;
import io.maskwright.core.rows.RowFormat;
import io.maskwright.core.schema.ColumnName;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the distinctive source values of masked columns in the target's kept ones. The target comes first: it mostly has few such tokens, and then most source values need no look.
 * Only their hashes are held, under a key that is forgotten afterwards.
 */
final class LeakSearch implements AutoCloseable {
    /** A match is a fault if chance would bring one about less often than this. */
    private static final double UNLIKELY = 0.005;

    private static final int GATHERED_WORDS = 512;
    private static final int SHAPES = 256;
    private static final long LEAST_OF_NINE_DIGITS = 100_000_000;

    private final byte[] key = new byte[16];
    private final HashSpill spill;
    /** The target's tokens. It keeps most source values out of the spill. */
    private final HashFilter filter;

    private final List<Watched> watched = new ArrayList<>();
    private final LongAdder secrets = new LongAdder();
    /** A bit for each {@link Token#sort} of token that the target has. */
    private final AtomicLong sorts = new AtomicLong();

    private volatile boolean suspected;

    LeakSearch(HashSpill spill, long expectedValues) {
        this.spill = spill;
        this.filter = new HashFilter(expectedValues);
        new SecureRandom().nextBytes(key);
    }

    /** What the spill holds beside a token's hash. The check is more of the hash. */
    private record Mark(int check, int column, int shape, int odds, int bareOdds) {
        static Mark of(long packed) {
            return new Mark(
                    (int) (packed >>> 40),
                    (int) (packed >>> 18) & 0x3fffff,
                    (int) (packed >>> 10) & 0xff,
                    (int) (packed >>> 5) & 0x1f,
                    (int) packed & 0x1f);
        }

        boolean isOfAnOffice() {
            return shape == Token.EMAIL && odds == 0;
        }

        long packed() {
            return (long) check << 40 | (long) column << 18 | (long) shape << 10 | (long) odds << 5 | bareOdds;
        }
    }

    /** A masked column of the source, or a column of the target. */
    final class Watched {
        private final ColumnName name;
        private final int number;
        private final boolean masked;
        private final boolean emailsOnly;
        private final boolean certainOnly;
        private final LongAdder values = new LongAdder();
        /** Why a person kept the column. */
        private String reason = "";
        /** The addresses that its own mask writes. */
        private Set<String> written = Set.of();
        /** Made when the first token is met, since most columns have none. */
        private volatile @Nullable AtomicLongArray tokensByShape;

        private Watched(ColumnName name, int number, boolean masked, boolean emailsOnly, boolean certainOnly) {
            this.name = name;
            this.number = number;
            this.masked = masked;
            this.emailsOnly = emailsOnly;
            this.certainOnly = certainOnly;
        }

        /** Looks for the chosen rows' values of a masked column, once the whole target has been read. */
        void lookFor(Supplier<Values> column, BitSet rows) {
            values.add(rows.cardinality());
            secrets.add(rows.cardinality());
            long present = sorts.get();
            if (present == 0) {
                return;
            }
            Values text = column.get();
            Distinctive scanner = new Distinctive();
            SipHash hasher = new SipHash(key);
            Distinctive.Listener check = token -> {
                long hash = hasher.hash128(token.canonical(), 0, token.length());
                if ((!certainOnly || token.odds() == Token.CERTAIN) && filter.mayHold(hash) && !token.isNamedDate()) {
                    spill.add(hash, mark(token, hasher, token.isOfAnOffice()));
                    suspected = true;
                }
            };
            for (int row = rows.nextSetBit(0); row >= 0; row = rows.nextSetBit(row + 1)) {
                if ((present & Token.sortOf(text, row)) != 0) {
                    scanner.whole(text, row, check);
                }
            }
        }

        /** Remembers the tokens of a column of the target. */
        void remember(Cells cells, int field, boolean spelledOut) {
            Distinctive scanner = new Distinctive();
            Gatherer keep = new Gatherer();
            Values text = spelledOut ? null : cells.text(field);
            for (int row = 0; row < cells.rows(); row++) {
                int start = text == null ? cells.start(row, field) : text.start(row);
                int length = text == null ? cells.length(row, field) : text.length(row);
                long number = text == null && length > 0 ? cells.wholeNumber(row, field) : RowFormat.NOT_BINARY;
                if (number == RowFormat.NOT_BINARY) {
                    scanner.scan(text == null ? cells.bytes() : text.bytes(), start, start + length, emailsOnly, keep);
                } else if (number >= LEAST_OF_NINE_DIGITS && !emailsOnly) {
                    byte[] digits = Long.toString(number).getBytes(US_ASCII);
                    scanner.scan(digits, 0, digits.length, false, keep);
                }
            }
            keep.flush();
        }

        /** Hands tokens on by the hundred, since the filter and the spill are shared between threads. */
        private final class Gatherer implements Distinctive.Listener {
            private final SipHash hasher = new SipHash(key);
            private long[] pairs = {};
            private int size;

            @Override
            public void found(Token token) {
                if (!written.isEmpty() && written.contains(token.spelled())) {
                    return;
                }
                if (token.odds() < Token.CERTAIN) {
                    shapes().incrementAndGet(token.shape());
                }
                if ((sorts.get() & token.sort()) == 0) {
                    sorts.accumulateAndGet(token.sort(), (held, added) -> held | added);
                }
                if (pairs.length == 0) {
                    pairs = new long[GATHERED_WORDS];
                }
                pairs[size++] = hasher.hash128(token.canonical(), 0, token.length());
                pairs[size++] = mark(token, hasher, false);
                if (size == pairs.length) {
                    flush();
                }
            }

            void flush() {
                if (size > 0) {
                    filter.addAll(pairs, size);
                    spill.addAll(pairs, size);
                    size = 0;
                }
            }
        }

        /** The hasher has just hashed the token. */
        private long mark(Token token, SipHash hasher, boolean office) {
            int check = (int) (hasher.secondWord() >>> 40);
            return new Mark(check, number, token.shape(), office ? 0 : token.odds(), token.bareOdds()).packed();
        }

        private AtomicLongArray shapes() {
            AtomicLongArray known = tokensByShape;
            return known != null ? known : firstShapes();
        }

        private synchronized AtomicLongArray firstShapes() {
            AtomicLongArray shapes = requireNonNullElseGet(tokensByShape, () -> new AtomicLongArray(SHAPES));
            tokensByShape = shapes;
            return shapes;
        }
    }

    /** @param identifiers false to take only email addresses and cards from it */
    Watched masked(ColumnName column, boolean identifiers) {
        return watch(column, true, false, !identifiers);
    }

    /** @param reason why a person kept it; the values of a masked column that it names are no fault here */
    Watched kept(ColumnName column, String reason) {
        Watched kept = watch(column, false, false, false);
        kept.reason = reason;
        return kept;
    }

    /**
     * Only email addresses are taken from it, since its masks look just like other identifiers.
     *
     * @param parameters of its mask, which may write an address that they give
     */
    Watched maskedInPart(ColumnName column, Collection<String> parameters) {
        Watched partly = watch(column, false, true, false);
        partly.written = parameters.stream()
                .flatMap(text -> Distinctive.emails(text).stream())
                .collect(toSet());
        return partly;
    }

    private synchronized Watched watch(ColumnName column, boolean masked, boolean emailsOnly, boolean certainOnly) {
        watched.add(new Watched(column, watched.size(), masked, emailsOnly, certainOnly));
        return watched.get(watched.size() - 1);
    }

    /** Whether any masked column could have something to look for. */
    synchronized boolean hasSecrets() {
        return watched.stream().anyMatch(column -> column.masked);
    }

    long values() {
        return secrets.sum();
    }

    private record Route(int from, int to) {}

    /** The values that have taken one route. Each comes with the number of such matches that chance would explain. */
    private record Matches(long count, double leastChance, double sumOfLogarithms) {
        /** @param tries the kept columns in which such a match could have come about */
        static Matches of(double chance, int tries) {
            return new Matches(1, chance * tries, Math.log(chance));
        }

        Matches and(Matches other) {
            return new Matches(
                    count + other.count,
                    Math.min(leastChance, other.leastChance),
                    sumOfLogarithms + other.sumOfLogarithms);
        }

        boolean telling() {
            return leastChance < UNLIKELY || count > 10 + 20 * Math.exp(sumOfLogarithms / count);
        }
    }

    List<Observation> findings() {
        Map<Route, Matches> routes =
                new TreeMap<>(Comparator.comparingInt(Route::to).thenComparingInt(Route::from));
        if (suspected) {
            int[] tries = IntStream.range(0, SHAPES).map(this::columnsWith).toArray();
            spill.forEachSlice(slice -> match(slice, tries, routes));
        }
        return routes.entrySet().stream()
                .map(route -> describe(route.getKey(), route.getValue()))
                .toList();
    }

    private int columnsWith(int shape) {
        return (int) watched.stream()
                .map(column -> column.tokensByShape)
                .filter(tokens -> tokens != null && tokens.get(shape) > 0)
                .count();
    }

    private void match(HashSpill.Slice slice, int[] tries, Map<Route, Matches> routes) {
        Map<Long, Set<Mark>> suspects = new HashMap<>();
        slice.forEach((hash, detail) -> {
            Mark mark = Mark.of(detail);
            if (!watched.get(mark.column()).masked) {
                suspects.computeIfAbsent(hash, unused -> new HashSet<>(2)).add(mark);
            }
        });
        if (suspects.isEmpty()) {
            return;
        }
        Set<Map.Entry<Long, Route>> counted = new HashSet<>();
        slice.forEach((hash, detail) -> {
            Mark secret = Mark.of(detail);
            for (Mark found :
                    watched.get(secret.column()).masked ? suspects.getOrDefault(hash, Set.of()) : Set.<Mark>of()) {
                Route route = new Route(secret.column(), found.column());
                if (found.check() == secret.check() && counted.add(Map.entry(hash, route))) {
                    routes.merge(
                            route, Matches.of(chance(secret, found), Math.max(1, tries[found.shape()])), Matches::and);
                }
            }
        });
    }

    /** How many matches two unrelated columns with so many such tokens would have. */
    private double chance(Mark secret, Mark found) {
        if (secret.isOfAnOffice()) {
            return Double.POSITIVE_INFINITY;
        }
        int odds = secret.shape() == found.shape() ? secret.odds() : Math.min(secret.bareOdds(), found.bareOdds());
        return (double) watched.get(secret.column()).values.sum()
                * watched.get(found.column()).shapes().get(found.shape())
                / Math.pow(10, odds);
    }

    private Observation describe(Route route, Matches matches) {
        Watched kept = watched.get(route.to());
        ColumnName masked = watched.get(route.from()).name;
        String values = Counted.of(matches.count(), "source value") + " of the masked column " + masked;
        boolean accepted = names(kept.reason, masked);
        String words;
        if (accepted) {
            words = "it holds " + values + ", as the reason for keeping it allows.";
        } else if (matches.telling()) {
            words = "it holds " + values + ". Mask it there as well"
                    + (kept.emailsOnly
                            ? "."
                            : ", or if nothing in it is personal, name that column in the reason for keeping this one.");
        } else if (Double.isInfinite(matches.leastChance())) {
            words = "it holds " + values + ", each the address of an office, such as support@, and not of a person.";
        } else {
            words = "it has the same digits as " + values + ", which may be chance among so many numbers.";
        }
        return Observation.of(
                matches.telling() && !accepted,
                Observation.Kind.LEAK,
                kept.name.table(),
                kept.name.column(),
                matches.count(),
                words);
    }

    private static boolean names(String reason, ColumnName column) {
        String name = Pattern.quote(column.table().name() + "." + column.column());
        return Pattern.compile("(?iU)(?<!\\w)" + name + "(?!\\w)")
                .matcher(reason)
                .find();
    }

    @Override
    public void close() {
        spill.close();
    }
}
