package io.maskwright.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.app.cli.Cli;
import io.maskwright.app.terminal.Output;
import io.maskwright.app.terminal.Screen;
import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.problem.Failures;
import java.io.Console;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** The entry point: ties the command line to this process's streams, signals and exit status. */
public final class Main {
    /** Leaves a cancelled run time to be recorded, and still ends the process within two seconds. */
    private static final Duration STOP_LIMIT = Duration.ofMillis(1700);

    private Main() {}

    public static void main(String[] arguments) {
        Output output = new Output(
                stream(FileDescriptor.out),
                stream(FileDescriptor.err),
                Screen.fromLauncher(),
                Cli.asksForJson(arguments));
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            // On a signal, JavaFX's own hook takes the toolkit away from under the threads that still draw.
            if (!isShuttingDown()) {
                output.message(Failures.describe(failure));
            }
        });
        Cli cli = new Cli(System.getenv(), output);
        CompletableFuture<Integer> status = new CompletableFuture<>();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(cli, status), "maskwright-stop"));
        status.complete(cli.execute(arguments));
        System.exit(status.join());
    }

    /** Answers Ctrl-C and SIGTERM. Only halting can replace the exit status that the signal would give. */
    private static void stop(Cli cli, CompletableFuture<Integer> status) {
        if (status.isDone()) {
            return;
        }
        if (cli.cancelRun()) {
            status.copy()
                    .completeOnTimeout(0, STOP_LIMIT.toMillis(), TimeUnit.MILLISECONDS)
                    .join();
        }
        Runtime.getRuntime().halt(status.isDone() ? status.join() : cli.report(new Cancellation.Cancelled()));
    }

    /** Java tells this only by refusing to change its hooks. */
    private static boolean isShuttingDown() {
        try {
            Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
            return false;
        } catch (IllegalStateException shuttingDown) {
            return true;
        }
    }

    private static PrintStream stream(FileDescriptor descriptor) {
        // A Windows console has a code page of its own, and would garble UTF-8.
        Console console = File.separatorChar == '\\' ? System.console() : null;
        return new PrintStream(new FileOutputStream(descriptor), true, console == null ? UTF_8 : console.charset());
    }
}
