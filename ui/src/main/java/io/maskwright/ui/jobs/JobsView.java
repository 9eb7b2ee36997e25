package io.maskwright.ui.jobs;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.ui.job.JobView;
import io.maskwright.ui.kit.Remembered;
import io.maskwright.ui.wizard.WizardView;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;

/** The Jobs screen: the list, the wizard, or one job's page. */
public final class JobsView extends StackPane {
    public JobsView(JobsViewModel model, Remembered remembered) {
        Node list = new JobList(model, remembered);
        ObservableValue<Node> wizard = model.wizard.map(WizardView::new);
        ObservableValue<Node> page = model.opened.map(job -> new JobView(job, model::showList));
        wizard.subscribe((before, view) -> getChildren().setAll(requireNonNullElse(view, list)));
        page.subscribe(view -> getChildren().setAll(requireNonNullElse(view, list)));
        setMinSize(0, 0);
    }
}
