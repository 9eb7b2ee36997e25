import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.stage.Window;

/** A Java agent for bench/window: presses Run in the real window, and prints what it measured as one line of JSON. */
public final class WindowProbe {
    private static final long MILLIS_BETWEEN_PINGS = 20;
    private static final int PINGS_BETWEEN_LOOKS = 25;

    /** As long as a user takes to find the button. */
    private static final long MILLIS_BEFORE_CLICK = 2000;

    /** Takes the time of the launch, in milliseconds since 1970. */
    public static void premain(String launched) {
        Thread probe = new Thread(() -> {
            try {
                System.out.println(measure(Long.parseLong(launched)));
                Runtime.getRuntime().halt(0);
            } catch (Exception failure) {
                failure.printStackTrace();
                Runtime.getRuntime().halt(1);
            }
        });
        probe.setDaemon(true);
        probe.start();
    }

    private static String measure(long launched) throws Exception {
        while (!toolkitRuns() || !ask(() -> find("#jobs-run") instanceof Button run && !run.isDisabled() && run.getWidth() > 0)) {
            Thread.sleep(MILLIS_BETWEEN_PINGS);
        }
        long usable = System.currentTimeMillis() - launched;
        Thread.sleep(MILLIS_BEFORE_CLICK);
        Platform.runLater(() -> ((Button) find("#jobs-run")).fire());
        long longestStall = 0;
        for (int ping = 1; ping % PINGS_BETWEEN_LOOKS != 0 || !ask(WindowProbe::ended); ping++) {
            long sent = System.nanoTime();
            ask(() -> true);
            longestStall = Math.max(longestStall, (System.nanoTime() - sent) / 1_000_000);
            Thread.sleep(MILLIS_BETWEEN_PINGS);
        }
        String peak = Files.readString(Path.of("/proc/self/status")).replaceFirst("(?s).*VmHWM:\\s*(\\d+).*", "$1");
        return "{\"usable_ms\": %d, \"stall_ms\": %d, \"peak_kb\": %s}".formatted(usable, longestStall, peak);
    }

    private static boolean toolkitRuns() {
        return Thread.getAllStackTraces().keySet().stream()
                .anyMatch(thread -> thread.getName().equals("JavaFX Application Thread"));
    }

    private static boolean ended() {
        return find("#execution .notice-title") instanceof Label title && title.getText() != null;
    }

    private static Node find(String selector) {
        return Window.getWindows().isEmpty() ? null : Window.getWindows().get(0).getScene().lookup(selector);
    }

    private static boolean ask(Supplier<Boolean> question) {
        return CompletableFuture.supplyAsync(question, Platform::runLater).join();
    }
}
