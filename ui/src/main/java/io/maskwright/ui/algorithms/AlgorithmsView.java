package io.maskwright.ui.algorithms;

import io.maskwright.core.masking.Algorithm;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.secrets.MaskingKeys;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.library.Listing;
import io.maskwright.ui.library.ListingView;
import io.maskwright.ui.library.TabbedPage;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** The Algorithms screen: how values are masked, what is looked for, and which goes with which. */
public final class AlgorithmsView extends StackPane {
    public AlgorithmsView(Services services) {
        MaskingKeys keys = services.maskwright().library().keys();
        Node algorithms = new ListingView<>(
                "algorithms.list",
                new Listing<>(Algorithms::all, Algorithm::name),
                algorithm -> ListingView.Summary.of(algorithm.description()),
                entry -> AlgorithmPane.of(entry.orElseThrow(), keys, services.files()),
                new Region());
        PoliciesPane policies = new PoliciesPane(services);
        getChildren()
                .add(new TabbedPage("algorithms")
                        .tab("algorithms.tab.algorithms", algorithms)
                        .tab("algorithms.tab.domains", new DomainTable(services))
                        .tab("algorithms.tab.policies", policies, policies.actions()));
    }
}
