package io.maskwright.core.workspace;

import java.util.AbstractList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An unmodifiable list that is loaded when it is first looked at. */
final class LazyList<T> extends AbstractList<T> {
    private final Supplier<List<T>> loader;
    private @Nullable List<T> elements;

    LazyList(Supplier<List<T>> loader) {
        this.loader = loader;
    }

    @Override
    public T get(int index) {
        return elements().get(index);
    }

    @Override
    public int size() {
        return elements().size();
    }

    private synchronized List<T> elements() {
        if (elements == null) {
            elements = loader.get();
        }
        return elements;
    }
}
