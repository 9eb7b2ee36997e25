package io.maskwright.ui.wizard;

import static java.util.stream.Collectors.toSet;

import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobDocument;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.workspace.Request;
import io.maskwright.ui.editor.EditedJob;
import io.maskwright.ui.editor.Editors;
import io.maskwright.ui.editor.Step;
import io.maskwright.ui.kit.Background;
import io.maskwright.ui.kit.Services;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Leads through the steps of a new job, and saves it at the end. */
public final class WizardViewModel {
    private static final List<Step> STEPS = List.of(Step.values());

    /** Where the wizard leads when it is over, or for a moment. */
    public record Exits(Runnable jobs, Runnable settings, Consumer<Request> run) {}

    private final Services services;
    private final Drafts drafts;
    private final EditedJob job;
    private final Exits exits;
    private final Editors editors;
    private final ObjectProperty<Step> step;
    private final ObjectProperty<Step> reached;
    private final ObjectProperty<Set<Step>> wrong = new SimpleObjectProperty<>(Set.of());
    private final BooleanProperty saving = new SimpleBooleanProperty();
    private boolean changed;
    private boolean over;

    private WizardViewModel(Services services, Drafts drafts, Draft draft, EditedJob job, Exits exits) {
        this.services = services;
        this.drafts = drafts;
        this.job = job;
        this.exits = exits;
        this.editors = new Editors(services, job, this::goTo, exits.settings());
        this.step = new SimpleObjectProperty<>(draft.step());
        this.reached = new SimpleObjectProperty<>(draft.reached());
        Stream.<ObservableValue<?>>of(step, job.property(), job.typedSource(), job.typedTarget())
                .forEach(value -> value.addListener((observed, before, now) -> changed = true));
        editors.review().failing().subscribe((before, failing) -> wrong.set(failing));
        editors.enter(step.get());
    }

    /** Opens the draft, or starts a new job if there is none. */
    public static void open(Services services, Drafts drafts, Exits exits, Consumer<WizardViewModel> onOpen) {
        drafts.open((draft, job) -> onOpen.accept(new WizardViewModel(services, drafts, draft, job, exits)));
    }

    /** Writes the draft, if anything has changed. */
    public void keepDraft(Runnable then) {
        if (changed && !over) {
            changed = false;
            drafts.save(Draft.of(step.get(), reached.get(), job), then);
        } else {
            // An earlier write may still be under way.
            drafts.exists(unused -> then.run());
        }
    }

    /** Takes in the ticks of the data set, which no other step holds back, and writes the draft. */
    public void suspend(Runnable then) {
        Runnable keep = () -> keepDraft(then);
        editors.commit(step.get() == Step.DATA_SET ? List.of(Step.DATA_SET) : List.of(), keep, invalid -> keep.run());
    }

    void close() {
        suspend(exits.jobs());
    }

    void next() {
        goTo(STEPS.get(STEPS.indexOf(step.get()) + 1));
    }

    void back() {
        goTo(STEPS.get(STEPS.indexOf(step.get()) - 1));
    }

    /** Going back is always allowed. Going on needs every step on the way to be right. */
    void goTo(Step wanted) {
        Step from = step.get();
        if (wanted.compareTo(from) < 0) {
            suspend(() -> {});
            show(wanted);
            return;
        }
        List<Step> passed = STEPS.subList(STEPS.indexOf(from), STEPS.indexOf(wanted));
        editors.commit(
                passed,
                () -> {
                    if (step.get() == from) {
                        wrong.set(wrong.get().stream()
                                .filter(other -> !passed.contains(other))
                                .collect(toSet()));
                        show(wanted);
                    }
                },
                invalid -> {
                    wrong.set(Stream.concat(wrong.get().stream(), Stream.of(invalid))
                            .collect(toSet()));
                    if (step.get() == from) {
                        show(invalid);
                    }
                });
    }

    void save() {
        create(document -> {});
    }

    void saveAndRun() {
        RunOptions options = editors.review().options();
        create(document ->
                exits.run().accept(new Request(document.job(), document.file().toString(), options)));
    }

    Editors editors() {
        return editors;
    }

    ObservableValue<Step> step() {
        return step;
    }

    ObservableValue<Step> reached() {
        return reached;
    }

    ObservableValue<Set<Step>> wrong() {
        return wrong;
    }

    ObservableValue<Boolean> busy() {
        return step.flatMap(editors::busy).flatMap(waiting -> saving.map(writing -> waiting || writing));
    }

    private void show(Step shown) {
        if (shown != step.get()) {
            step.set(shown);
            reached.set(Collections.max(List.of(shown, reached.get())));
            editors.enter(shown);
        }
    }

    private void create(Consumer<JobDocument> then) {
        Job finished = job.get();
        saving.set(true);
        editors.commit(
                List.of(Step.REVIEW),
                () -> Background.run(
                        () -> services.maskwright().library().jobs().create(finished),
                        document -> {
                            over = true;
                            drafts.discard(() -> {
                                exits.jobs().run();
                                then.accept(document);
                            });
                        },
                        failure -> {
                            saving.set(false);
                            services.questions().explain("wizard.save.failed", failure);
                        }),
                invalid -> saving.set(false));
    }
}
