package io.maskwright.core.job;

import static java.util.stream.Collectors.toSet;

import io.maskwright.core.masking.MaskOptions;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One entry of a job's {@code data_info}. Entries for the same target table merge into one pass. */
public record TableEntry(Source source, Target target, Rows rows, List<ColumnRule> maskingInventory, List<Kept> kept) {

    /** A null schema is the connection's default; a null split count or key is chosen by Maskwright. */
    public record Source(
            @Nullable String schemaName,
            String tableName,
            @Nullable Integer unloadSplit,
            @Nullable String filterKey) {
        public static final int MOST_SPLITS = 10_000;
    }

    /**
     * A null name is the source's.
     *
     * @param streamSize the bytes in a batch of rows
     */
    public record Target(
            @Nullable String schemaName,
            @Nullable String tableName,
            @Nullable Integer streamSize) {}

    public enum Rows {
        ALL,
        /** The target table ends empty. */
        NONE,
        /** The target table is left alone. */
        SKIP
    }

    /** What the job says of one column. */
    public sealed interface Line {
        String fieldName();

        /** A label for the kind of data. */
        @Nullable
        String domainName();

        Review review();
    }

    /** A column with an algorithm. Parameters are held as text, whatever their JSON type. */
    public record ColumnRule(
            String fieldName,
            @Nullable String domainName,
            String algorithmName,
            @Nullable String dateFormat,
            Map<String, String> parameters,
            MaskOptions options,
            Review review)
            implements Line {
        public ColumnRule(
                String fieldName,
                @Nullable String domainName,
                String algorithmName,
                @Nullable String dateFormat,
                Map<String, String> parameters) {
            this(
                    fieldName,
                    domainName,
                    algorithmName,
                    dateFormat,
                    parameters,
                    MaskOptions.NONE,
                    Review.of(Decision.CONFIRMED));
        }
    }

    /** A column without an algorithm, which is copied as it is unless it is undecided. */
    public record Kept(
            String fieldName,
            @Nullable String domainName,
            @Nullable String reason,
            Review review) implements Line {
        public boolean lacksReason() {
            return review.decision().copiesInClear()
                    && review.flags(domainName)
                    && (reason == null || reason.isBlank());
        }
    }

    public Stream<Line> lines() {
        return Stream.concat(maskingInventory.stream(), kept.stream());
    }

    public TableEntry withLines(List<? extends Line> lines) {
        return new TableEntry(source, target, rows, only(ColumnRule.class, lines), only(Kept.class, lines));
    }

    public TableEntry retaining(Predicate<Line> wanted) {
        return withLines(lines().filter(wanted).toList());
    }

    /** Adding a line by hand is enough to decide a column: its provisional line then no longer counts. */
    public TableEntry settled() {
        Set<String> decided = lines().filter(line -> !line.review().decision().provisional())
                .map(Line::fieldName)
                .collect(toSet());
        return retaining(line -> !line.review().decision().provisional() || !decided.contains(line.fieldName()));
    }

    private static <T> List<T> only(Class<T> kind, List<? extends Line> lines) {
        return lines.stream().filter(kind::isInstance).map(kind::cast).toList();
    }
}
