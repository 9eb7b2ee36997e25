package io.maskwright.spark;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/** A Spark driver that runs what Maskwright asks for over the {@link Pipe}, and ends with it. */
public final class Driver {
    private static final Duration STOP_WAIT = Duration.ofSeconds(5);

    private final Request request;
    private final CompletableFuture<JavaSparkContext> context = new CompletableFuture<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();

    private Driver(Request request) {
        this.request = request;
    }

    public static void main(String[] arguments) throws IOException {
        System.setOut(System.err);
        System.setProperty("log4j2.configurationFile", "maskwright-log4j2.properties");
        List<String> start = Pipe.receive();
        if (start.size() > 2 && start.get(1).equals(Request.PROTOCOL)) {
            new Driver(Request.of(start.subList(2, start.size()))).serve();
        } else {
            Pipe.send("outdated");
        }
        System.exit(0);
    }

    private void serve() throws IOException {
        // Maskwright made this folder for the driver, and cannot remove it if it is killed.
        request.jars().stream()
                .limit(1)
                .forEach(jar -> requireNonNull(jar.getParent()).toFile().deleteOnExit());
        request.jars().forEach(jar -> jar.toFile().deleteOnExit());
        // On another thread, so that the end of the pipe is noticed while Spark still looks for its master.
        threads.execute(this::connect);
        for (List<String> message = Pipe.receive(); !message.isEmpty(); message = Pipe.receive()) {
            List<String> fields = message;
            switch (fields.get(0)) {
                case "answer" -> Relay.answer(fields.get(1));
                case "run" -> threads.execute(() -> run(fields.get(1), fields.get(2), Integer.parseInt(fields.get(3))));
                default -> throw new IOException("Unknown message");
            }
        }
        Relay.hangUp();
        CompletableFuture.delayedExecutor(STOP_WAIT.toSeconds(), TimeUnit.SECONDS)
                .execute(() -> Runtime.getRuntime().halt(1));
    }

    private void connect() {
        try {
            SparkConf conf = request.configuration();
            JavaSparkContext spark = new JavaSparkContext(conf);

            request.jars().forEach(jar -> spark.addFile(jar.toUri().toString()));
            context.complete(spark);
            Pipe.send("ready", spark.version());
        } catch (Exception | LinkageError failure) {
            failure.printStackTrace();
            // Spark stops a context that no master registers, and then only complains that it is stopped.
            Pipe.send(
                    "failed",
                    failure instanceof IllegalStateException
                            ? "The master did not accept the driver."
                            : reason(failure));
        }
    }

    /** One Spark job, with a task for each unit. */
    private void run(String job, String description, int units) {
        String failure = "";
        try {
            JavaSparkContext spark = context.join();
            spark.setJobDescription(description);
            List<String> jars = request.jars().stream()
                    .map(jar -> String.valueOf(jar.getFileName()))
                    .filter(name -> name.endsWith(".jar"))
                    .toList();
            spark.parallelize(IntStream.range(0, units).boxed().toList(), units)
                    .foreachPartition(new Task(job, request.entry(), jars));
        } catch (Exception aborted) {
            failure = reason(aborted);
        }
        Pipe.send("ended", job, failure);
    }

    /** Tasks throw nothing that holds a value, so Spark's own words are safe to show. */
    private static String reason(Throwable failure) {
        return requireNonNullElse(failure.getMessage(), "")
                .lines()
                .findFirst()
                .orElse(failure.getClass().getName());
    }
}
