package io.maskwright.bench;

import io.maskwright.core.masking.Algorithm;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.masking.MaskOptions;
import io.maskwright.core.masking.Masker;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.masking.NonConformantValue;
import io.maskwright.core.masking.OnNonConformant;
import io.maskwright.core.masking.RowContext;
import io.maskwright.core.masking.RowMasker;
import io.maskwright.core.masking.Shape;
import io.maskwright.core.masking.Values;
import io.maskwright.core.schema.ValueKind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/**
 * Masks a batch of variations on each algorithm's own example, on one thread. A name may end in a locale, as City/de, or
 * in a kind of key, as Scramble/uuid.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 600, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsAppend = "-XX:+UseSerialGC")
public class AlgorithmBenchmark {
    private static final int BATCH = 2000;
    private static final MaskingKey KEY = MaskingKey.parse("5a".repeat(32));
    private static final List<String> LABELS = List.of("single", "married", "divorced", "widowed");
    private static final Algorithm.Example ANY = new Algorithm.Example("Ada Lovelace", Map.of());

    /** What the algorithms that read a row have in place of an example. */
    private static final Map<String, Algorithm.Example> IN_ROWS = Map.of(
            "Person", new Algorithm.Example("ada@mail.test", Map.of()),
            "PersonDateShift", new Algorithm.Example("1985-12-10", Map.of("by", "last_name")),
            "Conditional", new Algorithm.Example(
                    "Ada Lovelace", Map.of("by", "first_name", "cases", "{\"Ada\": \"FullName\"}")));

    private static final Map<String, Function<Random, String>> KEYS = Map.of(
            "integer", random -> Integer.toString(10_000_000 + random.nextInt(10_000_000)),
            "uuid", random -> new UUID(random.nextLong(), random.nextLong()).toString(),
            "hash", random -> "K-" + Long.toHexString(random.nextLong()) + Long.toHexString(random.nextLong()));

    @Param("Scramble")
    public String algorithm;

    private final Random random = new Random(1);
    private Masker masker;
    private Values values;
    private RowContext rows;

    public static void main(String[] arguments) throws Exception {
        CommandLineOptions given = new CommandLineOptions(arguments);
        OptionsBuilder options = new OptionsBuilder();
        options.parent(given).shouldFailOnError(true);
        if (!given.getParameter("algorithm").hasValue()) {
            options.param(
                    "algorithm",
                    Stream.concat(
                                    Algorithms.all().stream().map(Algorithm::name),
                                    Stream.of(
                                            "FullName/de",
                                            "StreetAddress/de",
                                            "Phone/de",
                                            "Scramble/integer",
                                            "Scramble/uuid",
                                            "Scramble/hash"))
                            .toArray(String[]::new));
        }
        new Runner(options.build()).run();
    }

    @Setup
    public void prepare() {
        String[] name = algorithm.split("/");
        Algorithm chosen = Algorithms.of(new Mask(name[0], Map.of(), null));
        Algorithm.Example example = chosen.example().orElse(IN_ROWS.getOrDefault(name[0], ANY));
        Map<String, String> parameters = new HashMap<>(example.parameters());
        Function<Random, String> keys = name.length > 1 ? KEYS.get(name[1]) : null;
        if (name.length > 1 && keys == null) {
            parameters.put("locale", name[1]);
        }
        String role = Map.of("Person", "email", "Place", "city").get(name[0]);
        Mask mask = Algorithms.resolve(name[0], parameters, null)
                .with(new MaskOptions(OnNonConformant.FAIL, role, role == null ? null : 1));
        boolean listed = name[0].equals("Label");
        masker = chosen.masker(
                KEY, mask, new Shape(ValueKind.DYNAMIC, Shape.UNLIMITED, "UTF-8", listed ? LABELS : List.of()));
        rows = chosen.example().isPresent() ? RowContext.NONE : rowsWithNames();
        Supplier<String> texts = keys != null
                ? () -> keys.apply(random)
                : () -> listed ? LABELS.get(random.nextInt(LABELS.size())) : varied(example.value());
        values = Values.of(Stream.generate(texts)
                .filter(this::conforms)
                .limit(BATCH)
                .toList());
    }

    @Benchmark
    @OperationsPerInvocation(BATCH)
    public Values mask() {
        return RowMasker.mask(masker, values, rows);
    }

    private RowContext rowsWithNames() {
        Values names = Values.of(Stream.generate(() -> varied("Ada")).limit(BATCH).toList());
        Mask mask = Algorithms.resolve("LastName", Map.of(), null);
        Values masked = Algorithms.of(mask).masker(KEY, mask, Shape.of(ValueKind.TEXT)).mask(names);
        Map<String, RowContext.Named> named = new HashMap<>();
        List<String> columns = List.of("first_name", "last_name", "city");
        columns.forEach(column -> named.put(column, new RowContext.Named(column, names, Shape.UNLIMITED)));
        return new RowContext(
                named,
                columns.stream()
                        .map(column -> new RowContext.Masked(column, mask, names, masked))
                        .toList());
    }

    private String varied(String example) {
        char[] text = example.toCharArray();
        for (int change = 0; change < 4; change++) {
            int at = random.nextInt(text.length);
            if (Character.isDigit(text[at])) {
                text[at] = (char) ('0' + random.nextInt(10));
            } else if (Character.isLowerCase(text[at])) {
                text[at] = (char) ('a' + random.nextInt(26));
            }
        }
        return new String(text);
    }

    private boolean conforms(String value) {
        try {
            RowMasker.mask(masker, Values.of(List.of(value)), rows.select(new int[] {0}));
            return true;
        } catch (NonConformantValue refused) {
            return false;
        }
    }
}
