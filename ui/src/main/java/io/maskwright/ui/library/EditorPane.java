package io.maskwright.ui.library;

import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import io.maskwright.core.library.Usage;
import io.maskwright.core.problem.Failures;
import io.maskwright.ui.kit.Background;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.kit.Shown;
import io.maskwright.ui.kit.Texts;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The open entry of a list: its title, a body that scrolls, and buttons that stay in sight. */
public final class EditorPane extends VBox {
    private final HBox heading;
    private final VBox body;
    private Runnable saySaved = () -> {};

    public EditorPane(String title, Node... content) {
        heading = Layouts.row(Controls.stretched(Controls.label(title, "editor-title")));
        body = Controls.styled("editor-body", Layouts.column(content));
        getChildren().addAll(heading, Layouts.tall(Layouts.scrolling(body)));
        getStyleClass().addAll("panel", "editor");
        setMinHeight(0);
    }

    public EditorPane besideTitle(Node... nodes) {
        heading.getChildren().addAll(nodes);
        return this;
    }

    /** Names what uses the entry, as that is whenever it comes to the front. */
    public EditorPane usedBy(Supplier<List<Usage>> usages) {
        StringProperty names = new SimpleStringProperty("");
        body.getChildren().add(Inputs.fact("library.used", names));
        Shown.each(
                this,
                () -> Background.run(
                        usages, found -> names.set(describe(found)), failure -> names.set(Failures.describe(failure))));
        return this;
    }

    /**
     * Makes it the form of a list's entry. A new one gets Discard. A saved one gets what uses it, and Delete, which asks
     * the question under {@code deleteKey}.
     */
    public <T> EditorPane of(
            Services services,
            String deleteKey,
            Listing<T> listing,
            Optional<T> entry,
            Function<T, List<Usage>> usages,
            Consumer<T> delete) {
        // Saving replaces the form, so its successor says how that ended.
        entry.filter(listing::wasJustSaved).ifPresent(item -> saySaved.run());
        return entry.map(item -> deletable(
                        services,
                        deleteKey,
                        listing.nameOf(item),
                        () -> usages.apply(item),
                        () -> services.attempt("library.not-deleted", () -> delete.accept(item), listing::refresh)))
                .orElseGet(() ->
                        besideTitle(Controls.button("library.discard", Feather.X, listing::stopAdding, Styles.FLAT)));
    }

    private EditorPane deletable(
            Services services, String key, String name, Supplier<List<Usage>> usages, Runnable confirmed) {
        Consumer<List<Usage>> ask = found -> {
            if (found.isEmpty()) {
                services.questions().confirm(key, confirmed, name);
            } else {
                services.questions()
                        .tell(
                                Texts.get("library.in-use.title"),
                                Texts.get("library.in-use.text", name, describe(found)));
            }
        };
        return usedBy(usages)
                .besideTitle(Controls.button(
                        "library.delete",
                        Feather.TRASH_2,
                        () -> services.attempt("library.not-deleted", usages, ask),
                        Styles.FLAT,
                        Styles.DANGER));
    }

    public EditorPane footer(Submission submission, Node... buttons) {
        HBox footer = Controls.styled("editor-footer", Layouts.row(new SubmissionView(submission)));
        footer.getChildren().addAll(buttons);
        footer.setMinHeight(USE_PREF_SIZE);
        getChildren().add(footer);
        saySaved = () -> submission.succeed(Texts.get("library.saved"));
        return this;
    }

    private static String describe(List<Usage> usages) {
        return usages.isEmpty()
                ? Texts.get("library.unused")
                : usages.stream()
                        .map(usage -> Texts.of("library.usage", usage.kind(), usage.name()))
                        .collect(joining("\n"));
    }
}
