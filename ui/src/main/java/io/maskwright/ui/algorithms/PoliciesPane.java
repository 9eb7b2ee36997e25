package io.maskwright.ui.algorithms;

import atlantafx.base.theme.Styles;
import io.maskwright.core.discovery.Domain;
import io.maskwright.core.library.Policies;
import io.maskwright.core.library.SavedPolicy;
import io.maskwright.core.masking.Algorithm;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.Trait;
import io.maskwright.core.problem.FieldProblem;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.EmptyState;
import io.maskwright.ui.kit.FormRow;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.library.EditorPane;
import io.maskwright.ui.library.Inputs;
import io.maskwright.ui.library.Listing;
import io.maskwright.ui.library.ListingView;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The workspace's policies, each with its editor. */
final class PoliciesPane extends StackPane {
    private final Services services;
    private final Policies policies;
    private final Listing<SavedPolicy> listing;

    PoliciesPane(Services services) {
        this.services = services;
        policies = services.maskwright().library().policies();
        listing = new Listing<>(policies::list, SavedPolicy::name);
        Node empty = new EmptyState(
                Feather.BOOK_OPEN,
                "algorithms.policies.empty",
                Controls.button("algorithms.policies.first", listing::startAdding, Styles.ACCENT));
        getChildren()
                .add(new ListingView<>("algorithms.policies", listing, PoliciesPane::summary, this::editor, empty));
    }

    Node actions() {
        return Layouts.row(
                Controls.button("algorithms.policies.import", Feather.DOWNLOAD, this::importFile),
                Controls.button("algorithms.policies.add", Feather.PLUS, listing::startAdding));
    }

    private void importFile() {
        services.files()
                .open(Texts.get("algorithms.policies.file"), "*.json")
                .ifPresent(file -> services.attempt(
                        "algorithms.policies.not-imported", () -> policies.importFrom(file), listing::show));
    }

    private static ListingView.Summary summary(SavedPolicy policy) {
        return ListingView.Summary.of(
                policy.problem() == null
                        ? Texts.get("algorithms.policies.count", policy.masks().size())
                        : Texts.get("algorithms.policies.broken"));
    }

    private Node editor(Optional<SavedPolicy> entry) {
        String title = entry.map(SavedPolicy::name).orElse(Texts.get("algorithms.policies.new"));
        EditorPane pane = entry.map(SavedPolicy::problem)
                .map(problem -> new EditorPane(title, FormRow.message(new ReadOnlyStringWrapper(problem))))
                .orElseGet(() -> form(title, entry));
        return pane.of(services, "algorithms.policies.delete", listing, entry, policies::usages, policies::delete);
    }

    private EditorPane form(String title, Optional<SavedPolicy> entry) {
        PolicyViewModel model = new PolicyViewModel(policies, entry);
        VBox rules = Layouts.column();
        Runnable draw = () -> rules.getChildren()
                .setAll(model.rules.stream().map(rule -> line(model, rule)).toList());
        model.rules.subscribe(draw);
        draw.run();
        Node identity = entry.<Node>map(policy ->
                        Inputs.fact("algorithms.policies.file", policy.file().toString()))
                .orElseGet(
                        () -> Inputs.text("library.name", model.name).error(model.submission.error(FieldProblem.NAME)));
        return new EditorPane(title, identity, rules, domainChooser(model))
                .footer(
                        model.submission,
                        Controls.button("library.save", () -> model.save(listing::show), Styles.ACCENT));
    }

    private Node domainChooser(PolicyViewModel model) {
        ComboBox<Domain> domains = new ComboBox<>();
        services.attempt(
                "library.unreadable",
                () -> policies.domains().all(),
                found -> domains.getItems().setAll(found));
        Button add = Controls.button(
                "algorithms.policies.add-rule",
                () -> model.add(domains.getValue().name(), domains.getValue().algorithm()));
        add.disableProperty().bind(domains.valueProperty().isNull());
        return new FormRow("algorithms.policies.domain", domains, add).hint(Texts.get("algorithms.policies.hint"));
    }

    private static Node line(PolicyViewModel model, PolicyViewModel.Rule rule) {
        Button remove = Controls.button("algorithms.policies.remove", () -> model.rules.remove(rule), Styles.FLAT);
        remove.setAccessibleText(remove.getText() + " " + rule.domain());
        List<String> names = Algorithms.all().stream()
                .filter(algorithm -> !algorithm.has(Trait.READS_ROW))
                .map(Algorithm::name)
                .toList();
        return new FormRow(
                "rule-" + rule.domain(), rule.domain(), Inputs.choice(names, rule.algorithm(), name -> name), remove);
    }
}
