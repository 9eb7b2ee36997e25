import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Labeled;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableView;
import javafx.stage.Window;

/**
 * A Java agent that works the real window's controls. Each line of standard input is a verb, a CSS selector and perhaps
 * a text, with tabs between them. Each gets a line in answer, which is empty if the window shows no such control yet.
 */
public final class WindowRemote {
    private static final String DONE = "done";

    public static void premain(String unused) {
        Thread remote = new Thread(() -> {
            try {
                new BufferedReader(new InputStreamReader(System.in, UTF_8))
                        .lines()
                        .forEach(line -> System.out.println(answer(line.split("\t"))));
            } catch (RuntimeException failure) {
                failure.printStackTrace();
            }
            Runtime.getRuntime().halt(1);
        });
        remote.setDaemon(true);
        remote.start();
    }

    private static String answer(String[] order) {
        try {
            return CompletableFuture.supplyAsync(() -> obey(order), Platform::runLater).join();
        } catch (IllegalStateException toolkitNotStarted) {
            return "";
        }
    }

    private static String obey(String[] order) {
        List<Node> found = Window.getWindows().stream()
                .flatMap(window -> window.getScene().getRoot().lookupAll(order[1]).stream())
                .filter(node -> isShown(node) && !node.isDisabled())
                .toList();
        if (found.isEmpty()) {
            return "";
        }
        Node first = found.get(0);
        switch (order[0]) {
            case "read" -> {
                return found.stream().map(WindowRemote::text).collect(joining("\t"));
            }
            case "find" -> {}
            case "press" -> ((ButtonBase) first).fire();
            case "show" -> show(first);
            case "select" -> select((TableView<?>) first, order[2]);
            case "layout" -> {
                first.applyCss();
                first.getScene().getRoot().layout();
            }
            default -> throw new IllegalArgumentException(order[0]);
        }
        return DONE;
    }

    /** A tab's header and its content have the tab's id. */
    private static void show(Node header) {
        Node around = header;
        while (!(around instanceof TabPane)) {
            around = around.getParent();
        }
        TabPane tabs = (TabPane) around;
        for (Tab tab : tabs.getTabs()) {
            if (header.getId().equals(tab.getId())) {
                tabs.getSelectionModel().select(tab);
            }
        }
    }

    private static void select(TableView<?> table, String text) {
        List<String> rows = table.getItems().stream().map(String::valueOf).toList();
        String row = rows.stream()
                .filter(described -> described.endsWith(text + "]"))
                .findFirst()
                .orElseThrow();
        table.getSelectionModel().clearAndSelect(rows.indexOf(row));
    }

    private static String text(Node node) {
        String text = ((Labeled) node).getText();
        return text == null ? "" : text.replaceAll("\\s", " ");
    }

    private static boolean isShown(Node node) {
        return node == null || (node.isVisible() && isShown(node.getParent()));
    }
}
