package io.maskwright.ui.engines;

import io.maskwright.core.library.Engine;
import io.maskwright.core.library.EngineKind;
import io.maskwright.core.library.Engines;
import io.maskwright.ui.library.FieldValues;
import io.maskwright.ui.library.Submission;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** One engine as she types it, with Test and Save. */
final class EngineViewModel {
    final StringProperty name = new SimpleStringProperty("");
    final ObjectProperty<EngineKind> kind = new SimpleObjectProperty<>();
    final Submission submission = new Submission();
    final FieldValues values = new FieldValues(submission::clear);

    private final Engines engines;
    private final Optional<Engine> saved;

    EngineViewModel(Engines engines, EngineKind first, Optional<Engine> saved) {
        this.engines = engines;
        this.saved = saved;
        kind.set(first);
        name.set(saved.map(Engine::name).orElse(""));
        name.subscribe(submission::clear);
        saved.ifPresent(engine -> values.fill(first.fields(), engine.values()));
    }

    boolean hasPassword() {
        return saved.filter(engine ->
                        !engine.values().getOrDefault(Engine.PASSWORD_FROM, "").isEmpty())
                .isPresent();
    }

    void test() {
        Engine engine = typed();
        EngineKind tested = kind.get();
        submission.run(cancellation -> tested.test(engine, cancellation), submission::succeed);
    }

    void save(Consumer<Engine> onSaved) {
        Engine engine = typed();
        submission.cancel();
        submission.change(() -> engines.save(saved.map(Engine::name).orElse(null), engine), onSaved);
    }

    private Engine typed() {
        return new Engine(name.get(), kind.get().name(), values.read(kind.get().fields()));
    }
}
