package io.maskwright.ui.editor;

import io.maskwright.core.job.Endpoint;
import io.maskwright.core.library.ConnectorDraft;
import io.maskwright.core.library.Inspections;
import io.maskwright.core.library.Library;
import io.maskwright.core.library.SavedConnector;
import io.maskwright.core.library.SavedConnectors;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.ui.connectors.ConnectorFormViewModel;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import org.jspecify.annotations.Nullable;

/** The job's source or its target: a saved connector, or what is typed into the form, which becomes one. */
final class DatabaseChoice {
    private final Library library;
    private final Inspections.Purpose purpose;
    private final ConnectorFormViewModel form;
    private final ConnectorDraft blank;

    /** What the form was last filled with. */
    private @Nullable Endpoint loaded;

    /** What the job holds, which needs no further test. */
    private @Nullable Endpoint accepted;

    /** The connector that this form has made, and may therefore go on changing. */
    private @Nullable String ownName;

    DatabaseChoice(
            Library library,
            Inspections.Purpose purpose,
            @Nullable Endpoint inJob,
            ObjectProperty<ConnectorDraft> typed) {
        this.library = library;
        this.purpose = purpose;
        this.form = new ConnectorFormViewModel(library, purpose);
        this.blank = form.draft().getValue();
        this.accepted = inJob;
        ConnectorDraft earlier = typed.get();
        try {
            if (inJob != null && (earlier == null || earlier.equals(ConnectorDraft.of(earlier.name(), inJob)))) {
                load(earlier == null ? "" : earlier.name(), inJob);
            } else if (earlier != null) {
                form.load(earlier);
            }
        } catch (MaskwrightException unknownKind) {
            form.submission().fail(unknownKind);
        }
        typed.bind(form.draft());
    }

    ConnectorFormViewModel form() {
        return form;
    }

    boolean isUntouched() {
        return blank.equals(form.draft().getValue());
    }

    boolean allows(SavedConnector connector) {
        return purpose == Inspections.Purpose.SOURCE || !connector.endpoint().production();
    }

    void pick(SavedConnector connector) {
        ownName = null;
        load(connector.name(), connector.endpoint());
    }

    /** Shows the name under which the workspace knows the job's database, unless the form has been edited. */
    void recognise(List<SavedConnector> connectors) {
        connectors.stream()
                .filter(connector -> connector.endpoint().equals(loaded))
                .filter(connector -> ConnectorDraft.of("", connector.endpoint())
                        .equals(form.draft().getValue()))
                .findFirst()
                .ifPresent(this::pick);
    }

    /** Tests what is new, and saves it as a connector. The answer is empty if the form shows a problem. */
    void commit(Consumer<Optional<Endpoint>> answer) {
        Optional<Endpoint> typed = form.endpoint();
        if (typed.isEmpty() || typed.get().equals(accepted)) {
            answer.accept(typed);
            return;
        }
        Endpoint endpoint = typed.get();
        ConnectorDraft draft = form.draft().getValue();
        boolean edited = !endpoint.equals(loaded);
        Endpoint before = loaded;
        String own = ownName;
        form.submission()
                .run(
                        cancellation -> {
                            try {
                                String found = library.inspections().test(endpoint, purpose, cancellation);
                                return Map.entry(
                                        found,
                                        edited ? save(draft, own, before) : new SavedConnector(draft.name(), endpoint));
                            } catch (RuntimeException failure) {
                                Platform.runLater(() -> answer.accept(Optional.empty()));
                                throw failure;
                            }
                        },
                        result -> {
                            SavedConnector saved = result.getValue();
                            if (edited && (own != null || before == null || !sameLogin(before, saved.endpoint()))) {
                                ownName = saved.name();
                            }
                            accepted = saved.endpoint();
                            load(saved.name(), saved.endpoint());
                            form.submission().succeed(result.getKey());
                            answer.accept(Optional.of(saved.endpoint()));
                        });
    }

    /** Other jobs may use the connector that she started from, so only a new password changes it. Any other edit makes a new one. */
    private SavedConnector save(ConnectorDraft draft, @Nullable String own, @Nullable Endpoint before) {
        SavedConnectors connectors = library.connectors();
        Optional<SavedConnector> origin = Optional.ofNullable(before).flatMap(connectors::matching);
        if (origin.isEmpty()) {
            return connectors.save(null, draft);
        }
        String name = origin.get().name();
        if (name.equals(own) || sameLogin(origin.get().endpoint(), draft.toEndpoint())) {
            return connectors.save(name, draft);
        }
        return connectors.save(
                null,
                new ConnectorDraft(
                        draft.name().equals(name) ? "" : draft.name(),
                        draft.kind(),
                        draft.environment(),
                        draft.values(),
                        draft.password(),
                        draft.passwordFrom(),
                        draft.properties()));
    }

    private void load(String name, Endpoint endpoint) {
        loaded = endpoint;
        form.load(name, endpoint);
    }

    private static boolean sameLogin(Endpoint one, Endpoint other) {
        return one.safeUrl().equals(other.safeUrl())
                && Objects.equals(one.user(), other.user())
                && one.production() == other.production();
    }
}
