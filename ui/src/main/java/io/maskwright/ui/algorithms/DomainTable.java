package io.maskwright.ui.algorithms;

import io.maskwright.core.discovery.Domain;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.kit.Shown;
import io.maskwright.ui.kit.Tables;
import io.maskwright.ui.kit.Texts;
import java.util.Locale;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** The kinds of personal data that discovery looks for. */
final class DomainTable extends VBox {
    DomainTable(Services services) {
        ObservableList<Domain> domains = FXCollections.observableArrayList();
        FilteredList<Domain> shown = new FilteredList<>(domains);
        TextField search = Controls.search("algorithms.domains.search");
        search.textProperty()
                .map(text -> text.strip().toLowerCase(Locale.ROOT))
                .subscribe(text -> shown.setPredicate(
                        domain -> String.join(" ", domain.name(), domain.description(), domain.algorithm())
                                .toLowerCase(Locale.ROOT)
                                .contains(text)));
        TableView<Domain> table = Tables.of("algorithms.domains", shown);
        table.setPlaceholder(Controls.label(Texts.get("algorithms.domains.none")));
        Tables.column(table, "algorithms.domain", 220, Domain::name);
        Tables.column(table, "algorithms.domain.description", 560, Domain::description);
        Tables.column(table, "algorithms.domain.usual", 160, Domain::algorithm);
        getChildren().addAll(search, Layouts.tall(table));
        getStyleClass().add("column");
        Shown.each(
                this,
                () -> services.attempt(
                        "library.unreadable",
                        () -> services.maskwright()
                                .library()
                                .policies()
                                .domains()
                                .all(),
                        found -> domains.setAll(found)));
    }
}
