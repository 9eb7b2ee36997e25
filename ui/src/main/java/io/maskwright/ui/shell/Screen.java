package io.maskwright.ui.shell;

import java.util.function.Supplier;
import javafx.scene.Node;
import org.kordamp.ikonli.Ikon;

/**
 * An entry of the sidebar.
 *
 * @param name its text is under {@code sidebar.name}
 * @param view builds the screen when it is first shown
 */
record Screen(String name, Ikon icon, Supplier<Node> view) {}
