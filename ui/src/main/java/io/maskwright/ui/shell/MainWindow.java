package io.maskwright.ui.shell;

import io.maskwright.core.execution.Maskwright;
import io.maskwright.ui.execution.Runs;
import io.maskwright.ui.history.HistoryView;
import io.maskwright.ui.jobs.JobsView;
import io.maskwright.ui.jobs.JobsViewModel;
import io.maskwright.ui.kit.FileDialogs;
import io.maskwright.ui.kit.Questions;
import io.maskwright.ui.kit.Remembered;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Theme;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.layout.BorderPane;
import javafx.stage.Stage;
import org.kordamp.ikonli.feather.Feather;

/** The window around the screens. */
public final class MainWindow {
    /** Below this width, a job's editors need the sidebar's room. */
    private static final double WIDE = 1500;

    private final Stage stage;
    private final Services services;
    private final Navigation navigation = new Navigation();
    private final Runs runs;
    private final JobsViewModel jobs;

    private MainWindow(Stage stage, Services services) {
        this.stage = stage;
        this.services = services;
        this.runs = new Runs(services);
        this.jobs = new JobsViewModel(services, runs, () -> navigation.show("settings"));
    }

    /** Puts the sidebar, the menus and the first screen on a stage. */
    public static void fill(Stage stage, Maskwright maskwright, FileDialogs files, Remembered remembered) {
        MainWindow window = new MainWindow(stage, new Services(maskwright, new Questions(stage), files, remembered));
        window.addScreens();
        window.dress();
    }

    private void addScreens() {
        navigation.add("jobs", Feather.LAYERS, () -> new JobsView(jobs, services.remembered()));
        navigation.add(
                "executions",
                Feather.ACTIVITY,
                () -> new HistoryView(
                        services, runs, () -> navigation.show("jobs"), file -> inJobs(() -> jobs.open(file))));
        LibraryScreens.addTo(navigation, services);
    }

    private void dress() {
        navigation.show("jobs");
        runs.opened().subscribe((before, opened) -> {
            if (opened != null) {
                navigation.show("executions");
            }
        });
        // The sidebar leads to the history, not to the execution that was last looked at.
        navigation.current().subscribe((left, entered) -> {
            if (left.name().equals("executions")) {
                runs.opened().set(null);
            }
        });
        BorderPane root = new BorderPane(null, menus(), null, null, sidebar());
        root.centerProperty().bind(navigation.view());
        Theme.addStylesheet(root, "shell");
        services.remembered().theme().subscribe(Theme::use);
        Scene scene = WindowSize.remembered(stage, root, services.remembered());
        Theme.apply(scene);
        stage.setScene(scene);
        stage.setTitle(Texts.get("window.title"));
        stage.getIcons().add(Theme.icon());
        stage.setOnCloseRequest(request -> {
            request.consume();
            askToClose();
        });
    }

    private Sidebar sidebar() {
        ObservableValue<Boolean> narrow = Bindings.createBooleanBinding(
                () -> navigation.current().get().name().equals("jobs")
                        && jobs.editing().get()
                        && stage.getWidth() < WIDE,
                navigation.current(),
                jobs.editing(),
                stage.widthProperty());
        return new Sidebar(navigation, runs.running(), narrow);
    }

    private Menus menus() {
        Menus menus = new Menus(navigation, services);
        menus.addToFile("menu.new", "Shortcut+N", () -> inJobs(jobs::newJob));
        menus.addToFile("menu.import", "Shortcut+O", () -> inJobs(jobs::importJob));
        menus.addToFile("menu.sample", "Shortcut+T", runs::runSample);
        menus.addToFile("menu.quit", "Shortcut+Q", this::askToClose);
        return menus;
    }

    private void inJobs(Runnable action) {
        navigation.show("jobs");
        action.run();
    }

    private void askToClose() {
        Runnable close = () -> jobs.leave(this::stopAndClose);
        if (runs.running().get() > 0) {
            services.questions().confirm("question.close", close);
        } else {
            close.run();
        }
    }

    /** Closes only once every run is on record as cancelled. */
    private void stopAndClose() {
        runs.cancelAll();
        runs.running().subscribe(count -> {
            if (count.intValue() == 0) {
                // Not while a text field is handling the shortcut's key, which crashes JavaFX 21 under GTK.
                Platform.runLater(stage::close);
            }
        });
    }
}
