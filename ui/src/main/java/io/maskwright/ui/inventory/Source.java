package io.maskwright.ui.inventory;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.inventory.Discovered;
import io.maskwright.core.inventory.DiscoveryWatch;
import io.maskwright.core.job.Job;
import io.maskwright.core.review.AlgorithmFit;
import io.maskwright.core.review.SourceReader;
import io.maskwright.ui.kit.Latest;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Tone;
import io.maskwright.ui.kit.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Keeps the review in touch with the source database: discovery, and whether its structure has changed since. */
final class Source {
    private final Maskwright maskwright;
    private final OpenInventory open;
    private final Notices notices;
    private final ObjectProperty<DiscoveryWatch> watch = new SimpleObjectProperty<>();
    private final ObjectProperty<AlgorithmFit> fit = new SimpleObjectProperty<>(AlgorithmFit.UNKNOWN);
    private final BooleanBinding discovering = watch.isNotNull();
    private final Latest looking = new Latest();
    private Runnable onDiscovered = () -> {};

    Source(Maskwright maskwright, OpenInventory open, Notices notices) {
        this.maskwright = maskwright;
        this.open = open;
        this.notices = notices;
    }

    ObservableValue<Boolean> discovering() {
        return discovering;
    }

    ObservableValue<AlgorithmFit> fit() {
        return fit;
    }

    DiscoveryWatch.Progress progress() {
        return discovering.get() ? watch.get().progress() : new DiscoveryWatch.Progress(0, 0);
    }

    void whenDiscovered(Runnable action) {
        onDiscovered = action;
    }

    void discover() {
        Job asked = open.job().getValue();
        if (asked == null || discovering.get()) {
            return;
        }
        DiscoveryWatch started = new DiscoveryWatch();
        watch.set(started);
        notices.dismiss();
        looking.ask(() -> reader().discover(asked, started), found -> take(asked, found), failure -> {
            watch.set(null);
            offerRetry("inventory.discovery.failed", failure);
        });
    }

    /** Gives the screen back at once, even if the database is slow to let go. */
    void cancel() {
        if (discovering.get()) {
            looking.forget();
            watch.get().cancel();
            watch.set(null);
            notices.done(Texts.get("inventory.discovery.cancelled"));
        }
    }

    /** Reads the source's structure, and offers an update if the inventory no longer matches it. */
    void compare() {
        Job asked = open.job().getValue();
        if (open.rows().getValue().isEmpty() || discovering.get()) {
            return;
        }
        looking.ask(
                () -> reader().state(asked),
                state -> {
                    fit.set(state.fit());
                    String changes = Words.changes(state.changes());
                    if (changes.isEmpty()) {
                        notices.withdrawOffer();
                    } else {
                        notices.offerDiscovery(
                                "inventory.source.changed",
                                Texts.get("inventory.source.changed.text", changes),
                                "inventory.source.update");
                    }
                },
                failure -> offerRetry("inventory.source.unreachable", failure));
    }

    private void take(Job asked, Discovered found) {
        Job now = open.job().getValue();
        if (now == null || !sameQuestion(asked, now)) {
            watch.set(null);
            discover();
            return;
        }
        boolean firstLook = open.rows().getValue().isEmpty();
        fit.set(new AlgorithmFit(found.tables()));
        open.replace(now.withDataInfo(found.job().dataInfo())
                .withRelationships(found.job().relationships())
                .withRequireApproval(now.requireApproval() || found.job().requireApproval()));
        onDiscovered.run();
        watch.set(null);
        String changes = firstLook ? "" : Words.changes(found.changes());
        notices.done(firstLook || !changes.isEmpty() ? "" : Texts.get("inventory.discovery.unchanged"));
        report(found, changes);
    }

    private void report(Discovered found, String changes) {
        List<String> warnings = new ArrayList<>(found.warnings());
        found.unreadable()
                .forEach(table ->
                        warnings.add(Texts.get("inventory.discovery.unreadable", table.table(), table.reason())));
        if (found.tables().isEmpty()) {
            warnings.add(Texts.get("inventory.discovery.noTables"));
        }
        Stream<String> summary =
                changes.isEmpty() ? Stream.of() : Stream.of(Texts.get("inventory.discovery.changes", changes));
        String text = Stream.concat(summary, warnings.stream()).collect(joining("\n"));
        if (!text.isEmpty()) {
            notices.post(warnings.isEmpty() ? Tone.ACCENT : Tone.WARNING, "inventory.discovery.done", text);
        }
    }

    private void offerRetry(String titleKey, Throwable failure) {
        notices.offerDiscovery(titleKey, Wording.of(failure), "inventory.source.retry");
    }

    private SourceReader reader() {
        return new SourceReader(maskwright.discovery());
    }

    /** Other editors may have changed the job while discovery ran. */
    private static boolean sameQuestion(Job asked, Job now) {
        return asked.connector().source().equals(now.connector().source())
                && asked.discovery().equals(now.discovery())
                && OpenInventory.sameInventory(asked, now);
    }
}
