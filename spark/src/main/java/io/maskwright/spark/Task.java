package io.maskwright.spark;

import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.apache.spark.SparkFiles;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.function.VoidFunction;
import org.jspecify.annotations.Nullable;

/**
 * Runs Maskwright's own code on an executor. That code has a class loader that sees the JDK and nothing of Spark, so
 * neither meets the other's libraries.
 *
 * @param entry a {@code Consumer<UnaryOperator<String>>}, which is handed the way to call Maskwright
 * @param jars the names under which Spark has brought its jars
 */
record Task(String job, String entry, List<String> jars) implements VoidFunction<Iterator<Integer>> {
    private static @Nullable ClassLoader isolated;

    @Override
    public void call(Iterator<Integer> partition) throws ReflectiveOperationException, IOException {
        TaskContext context = TaskContext.get();
        ClassLoader loader = loader(jars);
        ClassLoader sparks = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(loader);
        try {
            @SuppressWarnings("unchecked")
            Consumer<UnaryOperator<String>> work = (Consumer<UnaryOperator<String>>)
                    loader.loadClass(entry).getConstructor().newInstance();
            AtomicBoolean cutOff = new AtomicBoolean();
            // An empty answer makes the work roll back and return.
            work.accept(text -> Relay.call(job, context, text).orElseGet(() -> {
                cutOff.set(true);
                return "";
            }));
            if (cutOff.get()) {
                throw new IOException("The task could not reach the driver.");
            }
        } finally {
            Thread.currentThread().setContextClassLoader(sparks);
        }
    }

    /** An executor serves one application, so one loader is enough. */
    private static synchronized ClassLoader loader(List<String> jars) throws MalformedURLException {
        if (isolated == null) {
            List<URL> urls = new ArrayList<>();
            for (String jar : jars) {
                urls.add(Path.of(SparkFiles.get(jar)).toUri().toURL());
            }
            isolated = new URLClassLoader("maskwright", urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
        }
        return isolated;
    }
}
