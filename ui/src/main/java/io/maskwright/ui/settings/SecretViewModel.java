package io.maskwright.ui.settings;

import io.maskwright.core.problem.FieldProblem;
import io.maskwright.core.secrets.SecretNames;
import io.maskwright.core.secrets.SecretStore;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.library.Submission;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** A secret that is being added, or given a new value. Its old value is never fetched. */
final class SecretViewModel {
    static final String VALUE_FIELD = "value";

    final StringProperty name = new SimpleStringProperty("");
    final StringProperty value = new SimpleStringProperty("");
    final Submission submission = new Submission();

    private final SecretStore store;
    private final boolean isNew;

    SecretViewModel(SecretStore store, Optional<SecretStore.Entry> saved) {
        this.store = store;
        this.isNew = saved.isEmpty();
        name.set(saved.map(SecretStore.Entry::name).orElse(""));
        name.subscribe((before, now) -> submission.clear());
        value.subscribe((before, now) -> submission.clear());
    }

    void save(Consumer<SecretStore.Entry> onSaved) {
        String typedName = name.get().strip();
        String typedValue = value.get();
        submission.change(
                () -> {
                    FieldProblem.blaming(FieldProblem.NAME, () -> SecretNames.checked(typedName));
                    if (isNew && store.has(typedName)) {
                        throw new FieldProblem(FieldProblem.NAME, Texts.get("settings.secrets.taken"));
                    }
                    return FieldProblem.blaming(VALUE_FIELD, () -> store.set(typedName, typedValue));
                },
                entry -> {
                    value.set("");
                    onSaved.accept(entry);
                });
    }
}
