package io.maskwright.ui.kit;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Builds a part of the window when it is first needed. For the JavaFX thread only. */
public final class Lazy<T> implements Supplier<T> {
    private final Supplier<T> builder;
    private @Nullable T built;

    private Lazy(Supplier<T> builder) {
        this.builder = builder;
    }

    public static <T> Supplier<T> of(Supplier<T> builder) {
        return new Lazy<>(builder);
    }

    @Override
    public T get() {
        if (built == null) {
            built = builder.get();
        }
        return built;
    }
}
