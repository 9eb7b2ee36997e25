package io.maskwright.ui.editor;

import io.maskwright.ui.kit.Lazy;
import io.maskwright.ui.kit.Services;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;

/** A job's editors, each built when it is first needed. The wizard and the job's page arrange them differently. */
public final class Editors {
    private final Services services;
    private final EditedJob job;
    private final Consumer<Step> goTo;
    private final Runnable showSettings;
    private final Map<Step, Editor> built = new EnumMap<>(Step.class);
    private final Supplier<ReviewViewModel> review;

    public Editors(Services services, EditedJob job, Consumer<Step> goTo, Runnable showSettings) {
        this.services = services;
        this.job = job;
        this.goTo = goTo;
        this.showSettings = showSettings;
        this.review = Lazy.of(() -> new ReviewViewModel(services.maskwright(), job));
    }

    public Node view(Step step) {
        return editor(step).view();
    }

    public void enter(Step step) {
        editor(step).enter();
    }

    public ObservableValue<Boolean> busy(Step step) {
        return editor(step).busy();
    }

    /** Commits the steps one after the other, and stops at the first that is wrong. */
    public void commit(List<Step> steps, Runnable onValid, Consumer<Step> onInvalid) {
        if (steps.isEmpty()) {
            onValid.run();
            return;
        }
        editor(steps.get(0)).commit(valid -> {
            if (valid) {
                commit(steps.subList(1, steps.size()), onValid, onInvalid);
            } else {
                onInvalid.accept(steps.get(0));
            }
        });
    }

    /** The steps that have been shown, and so may hold something typed. */
    public List<Step> visited() {
        return List.copyOf(built.keySet());
    }

    public ReviewViewModel review() {
        return review.get();
    }

    private Editor editor(Step step) {
        return built.computeIfAbsent(step, this::build);
    }

    private Editor build(Step step) {
        return switch (step) {
            case ENGINES -> new EnginesEditor(services, job);
            case MOUNT -> new MountEditor(services, job);
            case CONNECTORS -> new ConnectorsEditor(services, job);
            case DATA_SET -> new DataSetEditor(services, job);
            case INVENTORY -> new InventoryEditor(services, job);
            case RESTARTABILITY -> new StoreEditor(services, job, showSettings);
            case REVIEW -> new ReviewEditor(review(), job, goTo);
        };
    }
}
