package io.maskwright.ui.kit;

import atlantafx.base.theme.Styles;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The few arrangements that every screen is made of, so that all share one spacing. */
public final class Layouts {
    private Layouts() {}

    /** A whole screen: the texts under {@code key.title} and {@code key.subtitle}, its actions, and its body. */
    public static VBox page(String key, Node body, Node... actions) {
        return page(
                Controls.label(Texts.get(key + ".title")), Controls.label(Texts.get(key + ".subtitle")), body, actions);
    }

    public static VBox page(Label title, Label subtitle, Node body, Node... actions) {
        return Controls.styled("page", new VBox(heading(title, subtitle, actions), tall(body)));
    }

    public static HBox heading(Label title, Label subtitle, Node... actions) {
        title.getStyleClass().add("page-title");
        subtitle.getStyleClass().add(Styles.TEXT_MUTED);
        HBox heading = row(Controls.stretched(new VBox(2, title, subtitle)));
        heading.getChildren().addAll(actions);
        return heading;
    }

    public static HBox row(Node... nodes) {
        return Controls.styled("row", new HBox(nodes));
    }

    public static VBox column(Node... nodes) {
        return Controls.styled("column", new VBox(nodes));
    }

    public static VBox card(Node... nodes) {
        return Controls.styled("panel", new VBox(nodes));
    }

    public static VBox card(String title, Node... nodes) {
        VBox card = card(Controls.label(title, "panel-title"));
        card.getChildren().addAll(nodes);
        return card;
    }

    /** Side by side in equal shares. */
    public static HBox halves(Region... parts) {
        for (Region part : parts) {
            Controls.stretched(part).setPrefWidth(0);
        }
        return Controls.styled("halves", new HBox(parts));
    }

    /** Pushes what follows it to the end of its row. */
    public static Region spacer() {
        return Controls.stretched(new Region());
    }

    /** Gives a node the height that is left in its column. */
    public static <T extends Node> T tall(T node) {
        VBox.setVgrow(node, Priority.ALWAYS);
        return node;
    }

    /** Scrolls up and down when the window is too low for the content. */
    public static ScrollPane scrolling(Node content) {
        ScrollPane pane = Controls.styled("scrolling", new ScrollPane(content));
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        return pane;
    }

    /** What few users need, folded away. */
    public static TitledPane folded(String title, Node content) {
        TitledPane pane = new TitledPane(title, content);
        pane.setExpanded(false);
        pane.setAnimated(false);
        pane.getStyleClass().add(Styles.DENSE);
        return pane;
    }

    /** Its content is built when it is first chosen, and is in the scene only while it is in front. */
    public static Tab tab(String key, String id, Supplier<Node> content) {
        Tab tab = new Tab(Texts.get(key));
        tab.setId(id);
        Supplier<Node> built = Lazy.of(content);
        tab.selectedProperty().subscribe(inFront -> tab.setContent(inFront ? built.get() : null));
        return tab;
    }

    public static TabPane tabs(Tab... tabs) {
        TabPane pane = new TabPane(tabs);
        pane.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        pane.getStyleClass().addAll(Styles.DENSE, "page-tabs");
        return pane;
    }
}
