package io.maskwright.ui.settings;

import atlantafx.base.theme.Styles;
import io.maskwright.core.job.Passwords;
import io.maskwright.core.library.Library;
import io.maskwright.core.problem.FieldProblem;
import io.maskwright.core.secrets.SecretStore;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.EmptyState;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.library.EditorPane;
import io.maskwright.ui.library.Inputs;
import io.maskwright.ui.library.Listing;
import io.maskwright.ui.library.ListingView;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;

/** The stored secrets, by name. */
final class SecretsPane extends StackPane {
    private final Services services;
    private final Library library;
    private final Listing<SecretStore.Entry> listing;

    SecretsPane(Services services) {
        this.services = services;
        library = services.maskwright().library();
        listing = new Listing<>(library.safe().secrets()::list, SecretStore.Entry::name);
        Node empty = new EmptyState(
                Feather.LOCK,
                "settings.secrets.empty",
                Controls.button("settings.secrets.first", listing::startAdding, Styles.ACCENT));
        getChildren()
                .add(new ListingView<>(
                        "settings.secrets",
                        listing,
                        secret -> ListingView.Summary.of(
                                Texts.get("settings.secrets.changed", Texts.dateAndTime(secret.changed()))),
                        this::editor,
                        empty));
    }

    Node actions() {
        return Controls.button("settings.secrets.add", Feather.PLUS, listing::startAdding);
    }

    private Node editor(Optional<SecretStore.Entry> entry) {
        SecretViewModel model = new SecretViewModel(library.safe().secrets(), entry);
        Node identity = entry.<Node>map(
                        secret -> Inputs.fact("settings.secrets.reference", Passwords.SECRET + secret.name()))
                .orElseGet(
                        () -> Inputs.text("library.name", model.name).error(model.submission.error(FieldProblem.NAME)));
        return new EditorPane(
                        entry.map(SecretStore.Entry::name).orElse(Texts.get("settings.secrets.new")),
                        identity,
                        Inputs.secret(
                                        entry.isEmpty() ? "settings.secrets.value" : "settings.secrets.replace",
                                        model.value)
                                .hint(Texts.get("settings.secrets.hint"))
                                .error(model.submission.error(SecretViewModel.VALUE_FIELD)))
                .footer(
                        model.submission,
                        Controls.button("library.save", () -> model.save(listing::show), Styles.ACCENT))
                .of(
                        services,
                        "settings.secrets.delete",
                        listing,
                        entry,
                        secret -> library.usagesOfSecret(secret.name()),
                        secret -> library.deleteSecret(secret.name()));
    }
}
