package io.maskwright.ui.library;

import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Notice;
import io.maskwright.ui.kit.NoticeView;
import io.maskwright.ui.kit.Shown;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Theme;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A list on the left, and the open entry on the right. Each entry keeps its form, so looking at another loses nothing typed. */
public final class ListingView<T> extends VBox {
    private static final double LIST_SHARE = 0.31;

    private final Map<Optional<T>, Node> forms = new HashMap<>();

    /** What the list shows of an entry, besides its name. */
    public record Summary(String detail, List<Node> marks) {
        public static Summary of(String detail, Node... marks) {
            return new Summary(detail, List.of(marks));
        }
    }

    /**
     * The key names the list.
     *
     * @param form is given nothing for a new entry
     * @param empty stands in for both while there is no entry
     */
    public ListingView(
            String key,
            Listing<T> listing,
            Function<T, Summary> summary,
            Function<Optional<T>, Node> form,
            Node empty) {
        ListView<T> list = list(key, listing, summary);
        list.prefWidthProperty().bind(widthProperty().multiply(LIST_SHARE));
        StackPane detail = Controls.stretched(new StackPane());
        detail.setMinHeight(0);
        listing.onAdded(() -> forms.remove(Optional.<T>empty()));
        listing.open().subscribe(open -> {
            forms.keySet()
                    .removeIf(entry -> entry.filter(item -> !listing.items().contains(item))
                            .isPresent());
            detail.getChildren().setAll(open == null ? empty : forms.computeIfAbsent(open, form));
        });
        HBox both = Controls.styled(
                "halves", new HBox(Controls.shownWhile(Bindings.isNotEmpty(listing.items()), list), detail));
        both.setMinHeight(0);
        both.visibleProperty().bind(listing.loaded().or(listing.open().isNotNull()));
        NoticeView unreadable = new NoticeView(
                listing.loading()
                        .result()
                        .map(result -> new Notice(result.tone(), Texts.get("library.unreadable"), result.text(), "")),
                Controls.button("library.retry", listing::refresh));
        getChildren().addAll(unreadable, Layouts.tall(both));
        getStyleClass().add("column");
        setMinHeight(0);
        Theme.addStylesheet(this, "library");
        Shown.each(this, listing::refresh);
    }

    private static <T> ListView<T> list(String key, Listing<T> listing, Function<T, Summary> summary) {
        ListView<T> list = Controls.styled("entries", new ListView<>(listing.items()));
        list.setId(key.replace('.', '-'));
        list.setAccessibleText(Texts.get(key));
        list.setCellFactory(unused -> new EntryCell<>(listing, summary));
        // Replacing the items moves the selection too, which must not open another entry.
        list.getSelectionModel().selectedItemProperty().subscribe((before, item) -> {
            if (item != null && !listing.isReplacingItems()) {
                listing.open().set(Optional.of(item));
            }
        });
        Runnable follow = () -> {
            Optional<T> open = listing.open().get();
            if (open == null || open.isEmpty()) {
                list.getSelectionModel().clearSelection();
            } else {
                list.getSelectionModel().select(open.get());
            }
        };
        listing.open().subscribe(open -> follow.run());
        listing.loading().busy().subscribe(busy -> Platform.runLater(follow));
        return list;
    }

    private static final class EntryCell<T> extends ListCell<T> {
        private final Listing<T> listing;
        private final Function<T, Summary> summary;

        EntryCell(Listing<T> listing, Function<T, Summary> summary) {
            this.listing = listing;
            this.summary = summary;
            // Long names are shortened, where they would otherwise make the list scroll sideways.
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable T item, boolean empty) {
            super.updateItem(item, empty);
            setGraphic(item == null ? null : drawing(listing.nameOf(item), summary.apply(item)));
            setTooltip(
                    item == null
                            ? null
                            : new Tooltip(listing.nameOf(item) + "\n"
                                    + summary.apply(item).detail()));
            setAccessibleText(item == null ? null : listing.nameOf(item));
        }

        private static Node drawing(String name, Summary summary) {
            HBox first = Layouts.row(Controls.stretched(Controls.label(name, "entry-name")));
            first.getChildren().addAll(summary.marks());
            VBox both = new VBox(2, first, Controls.label(summary.detail(), "hint"));
            both.setAlignment(Pos.CENTER_LEFT);
            return both;
        }
    }
}
