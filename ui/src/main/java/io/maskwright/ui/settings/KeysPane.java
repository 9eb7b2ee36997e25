package io.maskwright.ui.settings;

import atlantafx.base.theme.Styles;
import io.maskwright.core.library.Library;
import io.maskwright.core.problem.Failures;
import io.maskwright.core.problem.FieldProblem;
import io.maskwright.core.secrets.KeyBackup;
import io.maskwright.core.secrets.KeyInfo;
import io.maskwright.core.secrets.Passphrases;
import io.maskwright.ui.kit.Background;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.EmptyState;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Notice;
import io.maskwright.ui.kit.NoticeView;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Tone;
import io.maskwright.ui.library.EditorPane;
import io.maskwright.ui.library.Inputs;
import io.maskwright.ui.library.Listing;
import io.maskwright.ui.library.ListingView;
import io.maskwright.ui.library.SubmissionView;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The masking keys: which is the default, backing one up, and importing a colleague's. */
final class KeysPane extends VBox {
    private final Services services;
    private final Library library;
    private final Listing<KeyInfo> listing;

    KeysPane(Services services) {
        this.services = services;
        library = services.maskwright().library();
        listing = new Listing<>(library.keys()::list, KeyInfo::name);
        ObjectProperty<Notice> overridden = new SimpleObjectProperty<>();
        Consumer<String> tell =
                text -> overridden.set(new Notice(Tone.WARNING, Texts.get("settings.keys.variable"), text, ""));
        Background.run(
                library.keys()::fromEnvironment,
                given -> given.ifPresent(
                        key -> tell.accept(Texts.get("settings.keys.variable.text", key.fingerprint()))),
                failure -> tell.accept(Failures.describe(failure)));
        Node empty = new EmptyState(
                Feather.KEY,
                "settings.keys.empty",
                Controls.button("settings.keys.first", listing::startAdding, Styles.ACCENT));
        getChildren()
                .addAll(
                        new NoticeView(overridden),
                        Layouts.tall(new ListingView<>(
                                "settings.keys",
                                listing,
                                KeysPane::summary,
                                entry -> entry.map(this::editor)
                                        .orElseGet(this::adder)
                                        .of(
                                                services,
                                                "settings.keys.delete",
                                                listing,
                                                entry,
                                                library::usagesOfKey,
                                                library::deleteKey),
                                empty)));
        getStyleClass().add("column");
    }

    Node actions() {
        return Controls.button("settings.keys.add", Feather.PLUS, listing::startAdding);
    }

    private static ListingView.Summary summary(KeyInfo key) {
        String detail = key.backedUp() ? key.fingerprint() : Texts.get("settings.keys.no-backup", key.fingerprint());
        return key.isDefault()
                ? ListingView.Summary.of(detail, Tone.ACCENT.pill(Texts.get("settings.keys.default")))
                : ListingView.Summary.of(detail);
    }

    private EditorPane editor(KeyInfo key) {
        EditorPane pane = new EditorPane(
                key.name(),
                Layouts.halves(
                        Inputs.fact("settings.keys.fingerprint", key.fingerprint()),
                        Inputs.fact("settings.keys.created", Texts.dateAndTime(key.created()))),
                Layouts.card(
                        Texts.get("settings.keys.backup"),
                        new KeyBackupForm(services, key.fingerprint(), file -> listing.refresh())));
        pane.besideTitle(
                key.backedUp()
                        ? Tone.SUCCESS.pill(Texts.get("settings.keys.backed-up"))
                        : Tone.WARNING.pill(Texts.get("settings.keys.not-backed-up")));
        return key.isDefault()
                ? pane
                : pane.besideTitle(Controls.button(
                        "settings.keys.use",
                        () -> services.questions().confirm("settings.keys.use", () -> makeDefault(key), key.name())));
    }

    private void makeDefault(KeyInfo key) {
        services.attempt("settings.not-changed", () -> library.keys().makeDefault(key.fingerprint()), listing::show);
    }

    private EditorPane adder() {
        NewKeyViewModel model = new NewKeyViewModel(library.keys(), listing::show);
        Button browse = Inputs.browse(model.file, () -> services.files().open(Texts.get("settings.keys.file")));
        return new EditorPane(
                Texts.get("settings.keys.new"),
                Layouts.card(
                        Texts.get("settings.keys.import.title"),
                        Layouts.halves(
                                Inputs.text("settings.keys.file", model.file, browse)
                                        .error(model.importing.error(KeyBackup.FILE_FIELD)),
                                Inputs.secret("settings.keys.passphrase", model.passphrase)
                                        .error(model.importing.error(Passphrases.FIELD))),
                        Layouts.row(
                                Controls.button("settings.keys.import", model::importKey, Styles.ACCENT),
                                new SubmissionView(model.importing))),
                Layouts.card(
                        Texts.get("settings.keys.create.title"),
                        Inputs.text("library.name", model.name)
                                .hint(Texts.get("settings.keys.create.hint"))
                                .error(model.creating.error(FieldProblem.NAME)),
                        Layouts.row(
                                Controls.button("settings.keys.create", model::create),
                                new SubmissionView(model.creating))));
    }
}
