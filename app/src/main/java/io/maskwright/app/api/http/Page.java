package io.maskwright.app.api.http;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.problem.FieldProblem;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One page of a list, in the shape of Delphix's Data Control Tower. */
public record Page<T>(List<T> items, Metadata responseMetadata) {
    private static final int DEFAULT_LIMIT = 100;
    private static final int MOST = 1_000;

    /** A cursor holds an id and not a position, so nothing is skipped when things are deleted between two pages. */
    public record Metadata(
            @Nullable String prevCursor, @Nullable String nextCursor, int total) {}

    public static <T> Page<T> whole(List<T> items) {
        return new Page<>(items, new Metadata(null, null, items.size()));
    }

    /** The page that the call's {@code limit}, {@code cursor} and {@code sort} ask for. The ids are in ascending order. */
    public static <T> Page<T> of(Call call, List<Long> ids, Function<Long, T> item) {
        int limit = Math.toIntExact(call.number("limit", MOST).orElse((long) DEFAULT_LIMIT));
        int direction = switch (requireNonNullElse(call.context().queryParam("sort"), "id")) {
            case "id" -> 1;
            case "-id" -> -1;
            default -> throw new FieldProblem("sort", "sort must be id or -id.");
        };
        List<Long> sorted = ids.stream()
                .sorted(Comparator.comparingLong(id -> id * direction))
                .toList();
        int start = call.number("cursor", Long.MAX_VALUE)
                .map(first -> (int) sorted.stream()
                        .takeWhile(id -> id * direction < first * direction)
                        .count())
                .orElse(0);
        int end = Math.min(sorted.size(), start + limit);
        return new Page<>(
                sorted.subList(start, end).stream().map(item).toList(),
                new Metadata(
                        start == 0
                                ? null
                                : sorted.get(Math.max(0, start - limit)).toString(),
                        end == sorted.size() ? null : sorted.get(end).toString(),
                        sorted.size()));
    }
}
