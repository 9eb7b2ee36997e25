
import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.inventory.DiscoveryWatch;
import io.maskwright.core.inventory.Inventory;
import io.maskwright.core.job.DiscoverySettings;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.Job;
import io.maskwright.ui.kit.Questions;
import io.maskwright.ui.kit.Remembered;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.kit.SystemFileDialogs;
import io.maskwright.ui.kit.Theme;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import javafx.application.Platform;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import io.maskwright.ui.inventory.InventoryView;
import io.maskwright.ui.inventory.InventoryViewModel;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;

/**
 * Times the inventory review in a real window, from a key to the end of the next frame's layout: by the clock, and by the
 * JavaFX thread's processor time, which a busy machine disturbs less. Run it with bench/inventory-filter.
 */
public final class InventoryFilter {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final String TABLE = """
            CREATE TABLE table_%1$d (id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, email TEXT, phone TEXT,
                birth_date DATE, status TEXT, quantity INTEGER, price REAL, created_at TEXT, code TEXT, notes TEXT);
            INSERT INTO table_%1$d VALUES (1, 'Mary', 'Smith', 'mary@mail.com', '212-555-0147', '1980-04-12', 'open', 3,
                9.5, '2024-01-01', 'A1', NULL)
            """;

    private final Map<String, List<Double>> times = new LinkedHashMap<>();
    private final Map<String, List<Double>> work = new LinkedHashMap<>();
    private final Scene scene;
    private final TextField search;
    private final Node grid;

    private InventoryFilter(Maskwright maskwright, Job job) {
        Stage stage = new Stage();
        Services services = new Services(maskwright, new Questions(stage), new SystemFileDialogs(stage), new Remembered(Map.of()));
        scene = new Scene(new InventoryView(new InventoryViewModel(maskwright, new SimpleObjectProperty<>(job)), services), 1280, 720);
        Theme.apply(scene);
        stage.setScene(scene);
        stage.show();
        search = (TextField) scene.lookup("#inventory-search");
        grid = scene.lookup("#inventory-grid");
    }

    /** Takes an empty folder to work in, the number of tables, and the number of rounds. */
    public static void main(String[] arguments) throws SQLException, InterruptedException {
        Path folder = Path.of(arguments[0]);
        try (Maskwright maskwright = Maskwright.open(Map.of("MASKWRIGHT_HOME", folder.resolve("home").toString()))) {
            Job.Endpoints source = new Job.Endpoints(Endpoint.of(makeDatabase(folder, Integer.parseInt(arguments[1]))), null);
            Job job = maskwright.discovery().discover("wide", source, DiscoverySettings.DEFAULT, new DiscoveryWatch()).job();
            Platform.startup(() -> {});
            InventoryFilter window = CompletableFuture.supplyAsync(() -> new InventoryFilter(maskwright, job), Platform::runLater).join();
            // The review compares the inventory with the source as it opens.
            Thread.sleep(5000);
            for (int round = 0; round < Integer.parseInt(arguments[2]); round++) {
                window.round();
            }
            window.print(Inventory.of(job).rows().size());
        } finally {
            Platform.exit();
        }
    }

    private static String makeDatabase(Path folder, int tables) throws SQLException {
        String url = "jdbc:sqlite:" + folder.resolve("wide.db");
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            connection.setAutoCommit(false);
            for (int table = 0; table < tables; table++) {
                statement.executeUpdate(TABLE.formatted(table));
            }
            connection.commit();
        }
        return url;
    }

    private void round() throws InterruptedException {
        Platform.runLater(search::requestFocus);
        for (String typed : List.of("e", "em", "ema", "email", "email 4", "email 42", "")) {
            time("Filter by text", () -> search.setText(typed));
        }
        Platform.runLater(grid::requestFocus);
        for (KeyCode digit : List.of(KeyCode.DIGIT2, KeyCode.DIGIT5, KeyCode.DIGIT0)) {
            time("Filter by decision", () -> press(digit, false));
        }
        for (int grouping = 0; grouping < 4; grouping++) {
            time("Group", () -> press(KeyCode.G, false));
        }
        time("Move a line", () -> press(KeyCode.DOWN, false));
        time("Decide one column", () -> press(KeyCode.U, false));
        time("Undo one column", () -> press(KeyCode.Z, true));
        time("Select all", () -> press(KeyCode.A, true));
        time("Decide all columns", () -> press(KeyCode.U, false));
        time("Undo all columns", () -> press(KeyCode.Z, true));
        time("Filter with all selected", () -> search.setText("name"));
        time("Filter by text", search::clear);
        time("Move a line", () -> press(KeyCode.HOME, false));
    }

    private void press(KeyCode key, boolean shortcut) {
        boolean mac = System.getProperty("os.name").startsWith("Mac");
        grid.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, shortcut && !mac, false, shortcut && mac));
    }

    private void time(String name, Runnable step) throws InterruptedException {
        CompletableFuture<Long> laidOut = new CompletableFuture<>();
        AtomicLong worked = new AtomicLong();
        Runnable listener = () -> {
            if (!laidOut.isDone()) {
                worked.addAndGet(THREADS.getCurrentThreadCpuTime());
                laidOut.complete(System.nanoTime());
            }
        };
        long start = System.nanoTime();
        Platform.runLater(() -> {
            worked.set(-THREADS.getCurrentThreadCpuTime());
            step.run();
            scene.addPostLayoutPulseListener(listener);
            Platform.requestNextPulse();
        });
        times.computeIfAbsent(name, unused -> new ArrayList<>()).add((laidOut.join() - start) / 1e6);
        work.computeIfAbsent(name, unused -> new ArrayList<>()).add(worked.get() / 1e6);
        Platform.runLater(() -> scene.removePostLayoutPulseListener(listener));
        Thread.sleep(150);
    }

    private void print(int columns) {
        System.out.printf("| Step, at %,d columns | Median | Slowest | Processor, median | Processor, most |%n", columns);
        System.out.println("|---|--:|--:|--:|--:|");
        times.forEach((name, taken) -> System.out.printf("| %s | %s | %s |%n", name, spread(taken), spread(work.get(name))));
    }

    private static String spread(List<Double> millis) {
        Collections.sort(millis);
        return "%.0f ms | %.0f ms".formatted(millis.get(millis.size() / 2), millis.get(millis.size() - 1));
    }
}
