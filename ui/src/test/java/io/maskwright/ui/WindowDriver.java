package io.maskwright.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.maskwright.core.execution.Maskwright;
import io.maskwright.ui.kit.Remembered;
import io.maskwright.ui.kit.Theme;
import io.maskwright.ui.shell.MainWindow;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TableView;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.Clipboard;
import javafx.scene.text.Text;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.awaitility.core.ConditionFactory;
import org.awaitility.core.ConditionTimeoutException;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.robot.Motion;
import org.testfx.util.WaitForAsyncUtils;

/** Opens the window with no display, and works it as a user does. */
final class WindowDriver {
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    private final FxRobot robot = new FxRobot();
    private final Remembered remembered = new Remembered(Map.of());
    private final Stage stage;

    /** @param chosen what the user picks in the file dialog */
    WindowDriver(Maskwright maskwright, Path chosen) throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        stage = onFxThread(() -> {
            Stage window = new Stage();
            MainWindow.fill(window, maskwright, new ChosenFile(chosen), remembered);
            window.show();
            return window;
        });
    }

    void click(String query) {
        until(() -> onFxThread(
                () -> visible(query).filter(node -> !node.isDisabled()).isPresent()));
        // The pointer aims at where the node is once the screen has been laid out.
        robot.interact(() -> Window.getWindows().forEach(shown -> {
            shown.getScene().getRoot().applyCss();
            shown.getScene().getRoot().layout();
        }));
        robot.clickOn(onFxThread(() -> visible(query).orElseThrow()), Motion.DIRECT);
    }

    /** As pasting does. */
    void fill(String query, String text) {
        until(() -> shows(query));
        robot.interact(() -> ((TextInputControl) visible(query).orElseThrow()).setText(text));
    }

    void choose(String menuItem) {
        robot.interact(() -> ((MenuBar) visible(".menu-bar").orElseThrow())
                .getMenus().stream()
                        .flatMap(menu -> menu.getItems().stream())
                        .filter(item -> menuItem.equals(item.getText()))
                        .forEach(MenuItem::fire));
    }

    void use(Theme theme) {
        robot.interact(() -> remembered.theme().set(theme));
    }

    void fillDisplay() {
        robot.interact(() -> {
            Rectangle2D display = Screen.getPrimary().getBounds();
            stage.setX(0);
            stage.setY(0);
            stage.setWidth(display.getWidth());
            stage.setHeight(display.getHeight());
        });
    }

    /** Where it lights nothing up. */
    void restPointer() {
        robot.moveTo(stage.getX() + 1, stage.getY() + stage.getHeight() - 1, Motion.DIRECT);
    }

    /** An empty start waits for an empty text. */
    void awaitText(String query, String start) {
        until(() -> start.isEmpty() ? text(query).isEmpty() : text(query).startsWith(start));
    }

    void type(String text) {
        click("#typed-name");
        robot.write(text);
    }

    /** As the window's own close button does. */
    void askToClose() {
        robot.interact(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
    }

    boolean isOpen() {
        return onFxThread(stage::isShowing);
    }

    boolean shows(String query) {
        return onFxThread(() -> visible(query).isPresent());
    }

    boolean isDisabled(String query) {
        return onFxThread(() -> visible(query).orElseThrow().isDisabled());
    }

    String text(String query) {
        return onFxThread(() -> visible(query)
                .map(node -> node instanceof Labeled labeled ? labeled.getText() : ((TextInputControl) node).getText())
                .orElse(""));
    }

    void awaitNotice(String title) {
        patiently()
                .untilAsserted(() -> assertThat(text(".notice-title"))
                        .as(text(".notice-text"))
                        .startsWith(title));
        // The text lies in a scroll pane, which takes it in at the next frame.
        until(() -> shows(".notice-text"));
    }

    void awaitCopying() {
        until(() -> column(1).contains("Copying"));
    }

    /** The progress table's values in one column, from the top. */
    List<String> column(int index) {
        // The screen is built over a few frames, and a short run may have ended before its table is there.
        until(() -> shows("#execution-tables"));
        return column("#execution-tables", index);
    }

    List<String> column(String query, int index) {
        return onFxThread(() -> visible(query)
                .map(node -> (TableView<?>) node)
                .map(table -> IntStream.range(0, table.getItems().size())
                        .mapToObj(row ->
                                String.valueOf(table.getColumns().get(index).getCellData(row)))
                        .toList())
                .orElse(List.of()));
    }

    String clipboard() {
        return onFxThread(() -> Clipboard.getSystemClipboard().getString());
    }

    /** The texts that are drawn shortened. */
    List<String> clippedTexts() {
        WaitForAsyncUtils.waitForFxEvents();
        return shownTexts().stream().filter(text -> text.endsWith("...")).toList();
    }

    private List<String> shownTexts() {
        return onFxThread(() -> robot.lookup(".text").queryAll().stream()
                .filter(node -> isShown(node) && node.getParent() instanceof Labeled)
                .map(node -> ((Text) node).getText())
                .toList());
    }

    void until(Callable<Boolean> condition) {
        try {
            patiently().until(condition);
        } catch (ConditionTimeoutException never) {
            throw new AssertionError("The window shows: " + shownTexts(), never);
        }
    }

    private static ConditionFactory patiently() {
        return await().pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(25))
                .atMost(PATIENCE);
    }

    private Optional<Node> visible(String query) {
        return robot.lookup(query).queryAll().stream()
                .filter(WindowDriver::isShown)
                .findFirst();
    }

    private static boolean isShown(Node node) {
        return node == null || (node.isVisible() && isShown(node.getParent()));
    }

    private static <T> T onFxThread(Callable<T> work) {
        return WaitForAsyncUtils.waitForAsyncFx(PATIENCE.toMillis(), work);
    }
}
