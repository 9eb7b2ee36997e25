package io.maskwright.ui.inventory;

import io.maskwright.core.inventory.Inventories;
import io.maskwright.core.job.Approval;
import io.maskwright.core.job.Job;
import io.maskwright.ui.kit.Background;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Tone;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The inventory's approval. Fingerprints take too long for the JavaFX thread at thousands of columns. */
final class Signature {
    /** An approval, and whether the inventory is still the one that was approved. */
    record Standing(Approval approval, boolean holds) {}

    private final Inventories inventories;
    private final OpenInventory open;
    private final Notices notices;
    private final ObjectProperty<Standing> standing = new SimpleObjectProperty<>();
    private boolean checking;

    Signature(Inventories inventories, OpenInventory open, Notices notices) {
        this.inventories = inventories;
        this.open = open;
        this.notices = notices;
        open.job().subscribe(job -> check());
    }

    /** Holds null while nobody has approved. */
    ObservableValue<Standing> standing() {
        return standing;
    }

    void approve(String by) {
        Job asked = open.job().getValue();
        Background.run(
                () -> inventories.approve(asked, by),
                approved -> {
                    if (asked.equals(open.job().getValue())) {
                        open.amend(approved);
                        notices.done("");
                    } else {
                        notices.post(
                                Tone.WARNING, "inventory.approval.refused", Texts.get("inventory.approval.overtaken"));
                    }
                },
                failure -> notices.failed("inventory.approval.refused", failure));
    }

    /** One check runs at a time, however fast she edits, and the last one is of the job as it ends. */
    private void check() {
        Job job = open.job().getValue();
        Approval approval = job == null ? null : job.approval();
        if (approval == null) {
            standing.set(null);
        } else if (!checking) {
            checking = true;
            Background.run(
                    () -> Approval.stateOf(job),
                    state -> {
                        checking = false;
                        standing.set(new Standing(approval, state == Approval.State.APPROVED));
                        if (!job.equals(open.job().getValue())) {
                            check();
                        }
                    },
                    failure -> {
                        checking = false;
                        notices.failed("inventory.approval.refused", failure);
                    });
        }
    }
}
