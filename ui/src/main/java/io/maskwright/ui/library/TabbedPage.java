package io.maskwright.ui.library;

import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Theme;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;

/** A screen of several tabs, whose heading shows the actions of the tab in front. */
public final class TabbedPage extends StackPane {
    private final TabPane tabs = new TabPane();
    private final HBox actions = Layouts.row();

    /** The key names the heading, as for {@link Layouts#page}. */
    public TabbedPage(String key) {
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        tabs.setAccessibleText(Texts.get(key + ".title"));
        getChildren().add(Layouts.page(key, tabs, actions));
        Theme.addStylesheet(this, "library");
    }

    /** The content joins the scene only while its tab is in front, so that it loads afresh each time. */
    public TabbedPage tab(String key, Node content, Node... ownActions) {
        Tab tab = Layouts.tab(key, key.replace('.', '-'), () -> Controls.styled("entry-tab", new StackPane(content)));
        tabs.getTabs().add(tab);
        tab.selectedProperty().subscribe(inFront -> {
            if (inFront) {
                actions.getChildren().setAll(ownActions);
            }
        });
        return this;
    }
}
