package io.maskwright.ui.connectors;

import static java.util.Objects.requireNonNull;

import io.maskwright.core.connector.Connector;
import io.maskwright.core.connector.Connectors;
import io.maskwright.core.connector.FormField;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.library.ConnectorDraft;
import io.maskwright.core.library.Inspections.Purpose;
import io.maskwright.core.library.Library;
import io.maskwright.core.library.SavedConnector;
import io.maskwright.core.problem.FieldProblem;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.library.FieldValues;
import io.maskwright.ui.library.Submission;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** One database's login as she types it, with Test and Save. */
public final class ConnectorFormViewModel {
    static final String URL_FIELD = "url";

    private static final String PRODUCTION = "production";
    private static final String TEST = "test";
    private static final List<String> WRITABLE_ENVIRONMENTS = List.of("staging", TEST, "development");

    final StringProperty name = new SimpleStringProperty("");
    final ObjectProperty<Connector> kind =
            new SimpleObjectProperty<>(Connectors.all().get(0));
    final StringProperty environment = new SimpleStringProperty("");
    final ObjectProperty<PasswordSource> passwordSource = new SimpleObjectProperty<>(PasswordSource.TYPED);
    final StringProperty password = new SimpleStringProperty("");

    /** The variable, file or secret that holds the password. */
    final StringProperty passwordPlace = new SimpleStringProperty("");

    /** The reference to a password that was typed and saved earlier, or nothing. */
    final StringProperty savedPassword = new SimpleStringProperty("");

    final StringProperty properties = new SimpleStringProperty("");
    final FieldValues values = new FieldValues(this::edited);
    final BooleanProperty testing = new SimpleBooleanProperty();

    private final Library library;
    private final Purpose purpose;
    private final Submission submission = new Submission();
    private final ObjectProperty<ConnectorDraft> draft = new SimpleObjectProperty<>();
    private @Nullable SavedConnector original;
    private @Nullable String savedName;

    /** A source starts out as production, which is the safe mistake. */
    public ConnectorFormViewModel(Library library, Purpose purpose) {
        this.library = library;
        this.purpose = purpose;
        Stream.<ObservableValue<?>>of(
                        name, kind, environment, passwordSource, password, passwordPlace, savedPassword, properties)
                .forEach(property -> property.subscribe((before, now) -> edited()));
        submission.busy().subscribe(busy -> testing.set(busy && testing.get()));
        clear();
    }

    /** All that is typed, right or wrong, password included. */
    public ObservableValue<ConnectorDraft> draft() {
        return draft;
    }

    public Submission submission() {
        return submission;
    }

    /** Starts a new connector. */
    public void clear() {
        load(ConnectorDraft.blank(purpose == Purpose.TARGET ? TEST : PRODUCTION));
    }

    /** Shows what was typed earlier. Saving it makes a new connector. */
    public void load(ConnectorDraft typed) {
        original = null;
        savedName = null;
        fill(typed);
    }

    /** Shows a job's database, which need not be a saved connector. */
    public void load(String label, Endpoint endpoint) {
        load(ConnectorDraft.of(label, endpoint));
        original = new SavedConnector(label, endpoint);
    }

    /** Shows a saved connector. Saving changes it, and the jobs that use it. */
    public void edit(SavedConnector connector) {
        load(connector.name(), connector.endpoint());
        savedName = connector.name();
    }

    /**
     * The database as typed, with its password. One that was loaded and not edited keeps its exact spelling, by which a
     * job is known. Empty if a field is wrong, which is then marked.
     */
    public Optional<Endpoint> endpoint() {
        try {
            return Optional.of(
                    isAsLoaded()
                            ? requireNonNull(original).endpoint()
                            : draft.get().toEndpoint());
        } catch (MaskwrightException wrong) {
            submission.fail(wrong);
            return Optional.empty();
        }
    }

    public void test() {
        test(endpoint -> {});
    }

    /** Tests the connection, and goes on if it works. */
    public void test(Consumer<Endpoint> onConnected) {
        endpoint().ifPresent(endpoint -> {
            submission.run(cancellation -> library.inspections().test(endpoint, purpose, cancellation), found -> {
                submission.succeed(found);
                onConnected.accept(endpoint);
            });
            testing.set(true);
        });
    }

    /** Saves the connector, under a name made from its database if it has none. The password is then gone from the form. */
    public void save(Consumer<SavedConnector> onSaved) {
        ConnectorDraft typed = draft.get();
        String previousName = savedName;
        stopTest();
        submission.change(
                () -> {
                    if (purpose == Purpose.TARGET) {
                        library.inspections().requireTarget(typed.toEndpoint());
                    }
                    return library.connectors().save(previousName, typed);
                },
                saved -> {
                    edit(saved);
                    submission.succeed(Texts.get("library.saved"));
                    onSaved.accept(saved);
                });
    }

    /** Fills the fields from a URL, and returns whether it was one. A login that the URL lacks stays as typed. */
    boolean paste(String url) {
        try {
            ConnectorDraft pasted = ConnectorDraft.ofUrl(url);
            kind.set(Connectors.named(pasted.kind()));
            Map<String, String> merged = new HashMap<>(values.read(fields()));
            pasted.values()
                    .forEach((key, value) ->
                            merged.merge(key, value, (typed, given) -> given.isEmpty() ? typed : given));
            values.fill(fields(), merged);
            properties.set(pasted.properties());
            if (!pasted.password().isEmpty()) {
                passwordSource.set(PasswordSource.TYPED);
                password.set(pasted.password());
            }
            submission.succeed(Texts.get("connectors.pasted"));
            return true;
        } catch (MaskwrightException wrong) {
            submission.fail(new FieldProblem(URL_FIELD, String.valueOf(wrong.getMessage())));
            return false;
        }
    }

    List<FormField> fields() {
        return kind.get().loginForm().fields();
    }

    List<String> environments() {
        return purpose == Purpose.TARGET
                ? WRITABLE_ENVIRONMENTS
                : Stream.concat(Stream.of(PRODUCTION), WRITABLE_ENVIRONMENTS.stream())
                        .toList();
    }

    void stopTest() {
        if (testing.get()) {
            submission.cancel();
        }
    }

    private boolean isAsLoaded() {
        return original != null
                && ConnectorDraft.of(name.get(), original.endpoint()).equals(draft.get());
    }

    private void fill(ConnectorDraft typed) {
        PasswordSource source = PasswordSource.of(typed.passwordFrom());
        name.set(typed.name());
        kind.set(Connectors.named(typed.kind()));
        environment.set(typed.environment());
        values.fill(fields(), typed.values());
        passwordSource.set(source);
        password.set(typed.password());
        passwordPlace.set(
                source.isReference()
                        ? typed.passwordFrom().substring(source.prefix().length())
                        : "");
        savedPassword.set(source.isReference() ? "" : typed.passwordFrom());
        properties.set(typed.properties());
        edited();
    }

    /** What the last test said is no longer true of the form. */
    private void edited() {
        PasswordSource source = passwordSource.get();
        boolean typed = source == PasswordSource.TYPED;
        stopTest();
        submission.clear();
        draft.set(new ConnectorDraft(
                name.get(),
                kind.get().name(),
                environment.get(),
                values.read(fields()),
                typed ? password.get() : "",
                source.isReference() ? source.prefix() + passwordPlace.get().strip() : typed ? savedPassword.get() : "",
                properties.get()));
    }
}
