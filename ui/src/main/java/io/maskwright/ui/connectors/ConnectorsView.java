package io.maskwright.ui.connectors;

import atlantafx.base.theme.Styles;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.library.Inspections.Purpose;
import io.maskwright.core.library.Library;
import io.maskwright.core.library.SavedConnector;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.EmptyState;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Tone;
import io.maskwright.ui.library.EditorPane;
import io.maskwright.ui.library.Listing;
import io.maskwright.ui.library.ListingView;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;

/** The Connectors screen. */
public final class ConnectorsView extends StackPane {
    private final Services services;
    private final Library library;
    private final Listing<SavedConnector> listing;

    public ConnectorsView(Services services) {
        this.services = services;
        library = services.maskwright().library();
        listing = new Listing<>(library.connectors()::list, SavedConnector::name);
        Node empty = new EmptyState(
                Feather.DATABASE,
                "connectors.empty",
                Controls.button("connectors.first", listing::startAdding, Styles.ACCENT));
        getChildren()
                .add(Layouts.page(
                        "connectors",
                        new ListingView<>("connectors.list", listing, ConnectorsView::summary, this::editor, empty),
                        Controls.button("connectors.add", Feather.PLUS, listing::startAdding)));
    }

    private static ListingView.Summary summary(SavedConnector connector) {
        Endpoint endpoint = connector.endpoint();
        String place = connector.kind() + " · " + connector.database();
        return endpoint.environment() == null
                ? ListingView.Summary.of(place)
                : ListingView.Summary.of(
                        place, (endpoint.production() ? Tone.WARNING : Tone.NEUTRAL).pill(endpoint.environment()));
    }

    private Node editor(Optional<SavedConnector> entry) {
        ConnectorFormViewModel model = new ConnectorFormViewModel(library, Purpose.EITHER);
        entry.ifPresent(model::edit);
        EditorPane pane = new EditorPane(
                        entry.map(SavedConnector::name).orElse(Texts.get("connectors.new")),
                        new ConnectorForm(model, services.files(), false))
                .footer(
                        model.submission(),
                        ConnectorForm.testButton(model),
                        Controls.button("library.save", () -> model.save(listing::show), Styles.ACCENT));
        return pane.of(
                services,
                "connectors.delete",
                listing,
                entry,
                library.connectors()::usages,
                library.connectors()::delete);
    }
}
