package io.maskwright.ui.inventory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.inventory.Inventory;
import io.maskwright.core.inventory.InventoryRow;
import io.maskwright.core.job.Job;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.TableName;
import io.maskwright.ui.ChosenFile;
import io.maskwright.ui.kit.Questions;
import io.maskwright.ui.kit.Remembered;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.kit.Theme;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** Shows the review of a job with no display, and works it by keyboard. */
final class ReviewDriver {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final FxRobot robot = new FxRobot();
    private final ObjectProperty<Job> job;
    private final InventoryViewModel model;
    private final Stage stage;
    private final InventoryView view;

    /** @param chosen what the user picks in any file dialog */
    ReviewDriver(Maskwright maskwright, Job first, Path chosen) throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        job = new SimpleObjectProperty<>(first);
        model = onFxThread(() -> new InventoryViewModel(maskwright, job));
        stage = onFxThread(Stage::new);
        view = onFxThread(() -> new InventoryView(
                model,
                new Services(maskwright, new Questions(stage), new ChosenFile(chosen), new Remembered(Map.of()))));
        robot.interact(() -> {
            Scene scene = new Scene(view, 1000, 560);
            Theme.apply(scene);
            stage.setScene(scene);
            stage.show();
        });
    }

    void discover() {
        robot.interact(model::discover);
        awaitDiscovery();
    }

    void discoverAndCancel() {
        robot.interact(() -> {
            model.discover();
            ((Button) view.lookup("#inventory-discovery-cancel")).fire();
        });
    }

    void awaitDiscovery() {
        until(() -> !onFxThread(model.discoveringProperty()::getValue));
    }

    /** Presses the keys together. */
    void press(KeyCode... keys) {
        robot.push(keys);
    }

    void type(String text) {
        Window front =
                onFxThread(() -> Window.getWindows().get(Window.getWindows().size() - 1));
        robot.targetWindow(front).write(text, 1);
    }

    /** Narrows the grid to what matches, and leaves the focus in it. */
    void search(String text) {
        press(KeyCode.SHORTCUT, KeyCode.F);
        type(text);
        press(KeyCode.ENTER);
    }

    /** Types into the dialog that is opening, and accepts it. */
    void answer(String text) {
        until(() -> shows("#answer-yes"));
        WaitForAsyncUtils.waitForFxEvents();
        type(text);
        closeDialog(KeyCode.ENTER);
    }

    void closeDialog(KeyCode key) {
        press(key);
        until(() -> !shows("#answer-yes"));
        // With no window manager, nothing gives the focus back.
        robot.interact(stage::requestFocus);
    }

    void focus(String query) {
        robot.interact(() -> view.lookup(query).requestFocus());
    }

    void click(String query) {
        until(() -> shows(query));
        WaitForAsyncUtils.waitForFxEvents();
        robot.clickOn(query);
    }

    Job job() {
        return onFxThread(job::get);
    }

    void changeFromOutside(UnaryOperator<Job> change) {
        robot.interact(() -> job.set(change.apply(job.get())));
    }

    InventoryRow row(String table, String column) {
        return Inventory.of(job()).row(new ColumnName(new TableName("", table), column));
    }

    int undecided() {
        return onFxThread(model.undecidedProperty()::get);
    }

    /** The grid's lines from the top: a column by its name, a heading by its title in brackets. */
    List<String> lines() {
        return items("#inventory-grid", ReviewDriver::named);
    }

    List<String> selectedLines() {
        return onFxThread(() -> ((TableView<?>) view.lookup("#inventory-grid"))
                .getSelectionModel().getSelectedItems().stream()
                        .map(ReviewDriver::named)
                        .toList());
    }

    List<String> items(String query, Function<Object, String> words) {
        return onFxThread(() -> {
            Node node = robot.lookup(query).query();
            List<?> items = node instanceof TableView<?> table ? table.getItems() : ((ListView<?>) node).getItems();
            return items.stream().map(words).toList();
        });
    }

    List<String> texts(String query) {
        return onFxThread(() -> robot.lookup(query).queryAll().stream()
                .filter(node -> node instanceof Labeled && node.isVisible())
                .map(node -> Objects.toString(((Labeled) node).getText(), ""))
                .toList());
    }

    String text(String query) {
        return String.join("\n", texts(query));
    }

    void awaitText(String query, String part) {
        await().pollInterval(Duration.ofMillis(25))
                .atMost(PATIENCE)
                .untilAsserted(() -> assertThat(text(query)).contains(part));
    }

    boolean shows(String query) {
        return onFxThread(() -> robot.lookup(query).queryAll().stream().anyMatch(Node::isVisible));
    }

    void until(Callable<Boolean> condition) {
        await().pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(25))
                .atMost(PATIENCE)
                .until(condition);
    }

    private static String named(Object line) {
        return line instanceof Line.Heading heading
                ? "[" + heading.title() + "]"
                : ((Line.OfColumn) line).column().toString();
    }

    private static <T> T onFxThread(Callable<T> work) {
        return WaitForAsyncUtils.waitForAsyncFx(PATIENCE.toMillis(), work);
    }
}
