package io.maskwright.ui.wizard;

import io.maskwright.core.secrets.SealedDocument;
import io.maskwright.ui.editor.EditedJob;
import io.maskwright.ui.kit.Background;
import io.maskwright.ui.kit.Services;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Keeps the wizard's draft in the workspace, encrypted, since it may hold typed passwords. */
public final class Drafts {
    private final Services services;

    /** One thread, so that a late write cannot bring back a draft that has been discarded. */
    private final Executor inOrder = Executors.newSingleThreadExecutor(Background::daemon);

    public Drafts(Services services) {
        this.services = services;
    }

    public void exists(Consumer<Boolean> answer) {
        Background.run(inOrder, () -> document().read().isPresent(), answer, unreadable -> answer.accept(true));
    }

    public void discard(Runnable then) {
        change(() -> document().delete(), then);
    }

    void save(Supplier<Draft> draft, Runnable then) {
        change(() -> document().write(draft.get()), then);
    }

    /** Gives the saved draft, or a fresh one. */
    void open(BiConsumer<Draft, EditedJob> then) {
        Background.run(
                inOrder,
                () -> {
                    Draft draft = document().read().orElse(Draft.FRESH);
                    return Map.entry(draft, draft.restore(services.maskwright()));
                },
                found -> then.accept(found.getKey(), found.getValue()),
                failure -> services.questions().explain("wizard.draft.unreadable", failure));
    }

    /** Goes on after a failure too: a workspace that cannot be written must not keep the window from closing. */
    private void change(Runnable work, Runnable then) {
        Background.run(
                inOrder,
                () -> {
                    work.run();
                    return true;
                },
                done -> then.run(),
                failure -> then.run());
    }

    private SealedDocument<Draft> document() {
        return services.maskwright().library().draft(Draft.class);
    }
}
