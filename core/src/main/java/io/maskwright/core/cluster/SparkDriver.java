package io.maskwright.core.cluster;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.job.JobEngine;
import io.maskwright.core.plumbing.Threads;
import io.maskwright.core.problem.Failures;
import io.maskwright.core.problem.MaskwrightException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A running Spark application. Its driver is a child process, since Spark's libraries clash with Maskwright's. A
 * message to or from it is one line of Base64 fields, of which the first says what it is.
 */
public final class SparkDriver implements AutoCloseable {
    private static final String PROTOCOL = "1";
    private static final Duration EXECUTOR_WAIT = Duration.ofMinutes(2);
    private static final Duration STOP_WAIT = Duration.ofSeconds(10);
    private static final Duration POLL = Duration.ofMillis(100);

    /** Answers the calls of one Spark job's tasks, at once. */
    public interface Desk {
        /** Tells a task to stop. */
        String NO_ANSWER = "";

        String answer(int partition, long attempt, String call);
    }

    private final JobEngine.Spark engine;
    private final Process process;
    private final PrintStream toDriver;
    private final TaskJars jars;
    private final Path log;
    private final Cancellation cancellation;
    private final AtomicLong jobNumbers = new AtomicLong();
    private final Map<String, Desk> desks = new ConcurrentHashMap<>();
    private final Map<String, String> endings = new HashMap<>();
    private String version = "";
    private @Nullable String fatal;
    private int executors;
    private long executorsChanged = System.nanoTime();

    SparkDriver(JobEngine.Spark engine, Process process, TaskJars jars, Path log, Cancellation cancellation) {
        this.engine = engine;
        this.process = process;
        this.toDriver = new PrintStream(process.getOutputStream(), true, US_ASCII);
        this.jars = jars;
        this.log = log;
        this.cancellation = cancellation;
    }

    SparkDriver connect(List<String> request) {
        Threads.daemon("maskwright-spark", this::listen).start();
        send(Stream.concat(Stream.of("start", PROTOCOL), request.stream()).toArray(String[]::new));
        try {
            await(() -> !version.isEmpty() && executors > 0);
            return this;
        } catch (RuntimeException failure) {
            close();
            throw failure;
        }
    }

    public synchronized String version() {
        return version;
    }

    public synchronized boolean alive() {
        return fatal == null;
    }

    /** Runs one Spark job, whose tasks call the desk. Returns Spark's reason if it gave the job up. */
    public Optional<String> run(String description, int tasks, Desk desk) {
        String job = String.valueOf(jobNumbers.incrementAndGet());
        desks.put(job, desk);
        try {
            send("run", job, description, String.valueOf(tasks));
            synchronized (this) {
                await(() -> endings.containsKey(job));
                return Optional.ofNullable(endings.remove(job)).filter(reason -> !reason.isEmpty());
            }
        } finally {
            desks.remove(job);
        }
    }

    /** Gives the cluster back, without waiting for that. */
    public void release() {
        fail("Spark's driver was stopped.");
        toDriver.close();
    }

    @Override
    public void close() {
        release();
        try {
            if (!process.waitFor(STOP_WAIT.toSeconds(), TimeUnit.SECONDS)) {
                process.destroyForcibly().waitFor();
            }
        } catch (InterruptedException interrupted) {
            process.destroyForcibly();
            Thread.currentThread().interrupt();
        }
        jars.close();
    }

    private synchronized void await(BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            cancellation.check();
            if (fatal != null) {
                throw new MaskwrightException(fatal + " Spark's own messages are in " + log + ".");
            }
            if (executors == 0 && System.nanoTime() - executorsChanged > EXECUTOR_WAIT.toNanos()) {
                fail("For two minutes, " + engine.label()
                        + " has given no executor. Check that a worker has a free core and"
                        + " the executor_memory, and that it can reach this computer (driver_host).");
            }
            try {
                wait(POLL.toMillis());
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
                throw new Cancellation.Cancelled();
            }
        }
    }

    private void listen() {
        try (BufferedReader lines = process.inputReader(US_ASCII)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                List<String> fields = Stream.of(line.split(" ", -1))
                        .map(field -> new String(Base64.getDecoder().decode(field), UTF_8))
                        .toList();
                if (fields.get(0).equals("call")) {
                    send("answer", answer(fields));
                } else {
                    note(fields);
                }
            }
        } catch (IOException ended) {
            // As if it had ended in good order.
        } catch (RuntimeException | Error fault) {
            fail(Failures.describe(fault));
        }
        fail("Spark's driver has ended.");
    }

    private String answer(List<String> call) {
        Desk desk = desks.get(call.get(1));
        return desk == null || cancellation.isRequested()
                ? Desk.NO_ANSWER
                : desk.answer(Integer.parseInt(call.get(2)), Long.parseLong(call.get(3)), call.get(4));
    }

    private synchronized void note(List<String> fields) {
        switch (fields.get(0)) {
            case "ready" -> version = fields.get(1);
            case "ended" -> endings.put(fields.get(1), fields.get(2));
            case "executors" -> {
                executors = Integer.parseInt(fields.get(1));
                executorsChanged = System.nanoTime();
            }
            case "failed" ->
                fail("Maskwright cannot use " + engine.label()
                        + ". Check the cluster's secret, and that the add-on has the"
                        + " cluster's version of Spark. " + fields.get(1));
            default ->
                fail("The Spark add-on belongs to another version of Maskwright. Add it again: scripts/add-spark.");
        }
        notifyAll();
    }

    private synchronized void fail(String message) {
        fatal = fatal == null ? message : fatal;
        notifyAll();
    }

    private void send(String... fields) {
        toDriver.println(Stream.of(fields)
                .map(field -> Base64.getEncoder().encodeToString(field.getBytes(UTF_8)))
                .collect(joining(" ")));
    }
}
