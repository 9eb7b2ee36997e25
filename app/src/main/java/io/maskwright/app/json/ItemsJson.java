package io.maskwright.app.json;

import java.util.List;
import java.util.function.Function;

/** A list, as an object that can gain fields. */
public record ItemsJson<T>(List<T> items) {
    public static <S, T> ItemsJson<T> of(List<S> values, Function<S, T> mapping) {
        return new ItemsJson<>(values.stream().map(mapping).toList());
    }
}
