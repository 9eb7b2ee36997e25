package io.maskwright.ui.editor;

import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;

/** Edits one part of a job. */
interface Editor {
    Node view();

    /** It has come to the front. */
    default void enter() {}

    /** Puts what was typed into the job, and says whether that was right. What is wrong shows beside its field. */
    default void commit(Consumer<Boolean> valid) {
        valid.accept(true);
    }

    /** Whether it is waiting for a database, so that it is too early to go on. */
    default ObservableValue<Boolean> busy() {
        return new ReadOnlyBooleanWrapper(false);
    }
}
