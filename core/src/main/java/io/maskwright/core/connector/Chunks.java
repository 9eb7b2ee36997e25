package io.maskwright.core.connector;

import java.util.List;
import java.util.stream.IntStream;

/** Cuts a list into pieces, for statements and transactions that can take only so many objects. */
public final class Chunks {
    private Chunks() {}

    public static <T> List<List<T>> of(List<T> items, int size) {
        return IntStream.range(0, (items.size() + size - 1) / size)
                .mapToObj(chunk -> items.subList(chunk * size, Math.min(items.size(), (chunk + 1) * size)))
                .toList();
    }
}
