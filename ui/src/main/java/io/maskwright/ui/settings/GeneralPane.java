package io.maskwright.ui.settings;

import atlantafx.base.theme.Styles;
import io.maskwright.core.secrets.Passphrases;
import io.maskwright.core.secrets.WrappingKey;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.FormRow;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Theme;
import io.maskwright.ui.library.EditorPane;
import io.maskwright.ui.library.Inputs;
import io.maskwright.ui.library.SubmissionView;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The theme, and where and how the workspace is kept. */
final class GeneralPane extends StackPane {
    GeneralPane(Services services) {
        ProtectionViewModel model =
                new ProtectionViewModel(services.maskwright().library().safe().wrappingKey());
        VBox protection = Layouts.column();
        model.protection.subscribe(now -> protection
                .getChildren()
                .setAll(now == null ? List.of(new SubmissionView(model.submission)) : controls(now, model)));
        FormRow theme = new FormRow(
                "settings.theme",
                Inputs.choice(
                        List.of(Theme.values()),
                        services.remembered().theme(),
                        choice -> Texts.of("settings.theme", choice)));
        getChildren()
                .add(new EditorPane(
                        Texts.get("settings.general"),
                        Layouts.halves(theme, new Region()),
                        Inputs.fact(
                                "settings.folder",
                                services.maskwright().workspace().folder().toString()),
                        Layouts.card(Texts.get("settings.protection"), protection)));
    }

    private static List<Node> controls(WrappingKey.Protection protection, ProtectionViewModel model) {
        Label state =
                Controls.wrapping(Controls.label(Texts.of("settings.protection", protection, WrappingKey.VARIABLE)));
        state.setId("settings-protection");
        Node outcome = new SubmissionView(model.submission);
        return switch (protection) {
            case FILE ->
                List.of(
                        state,
                        model.chosen.fields(),
                        Layouts.row(Controls.button("settings.protect", model::protect), outcome));
            case PASSPHRASE ->
                List.of(state, Layouts.row(Controls.button("settings.unprotect", model::unprotect), outcome));
            case LOCKED ->
                List.of(
                        state,
                        Inputs.secret("settings.passphrase", model.existing)
                                .error(model.submission.error(Passphrases.FIELD)),
                        Layouts.row(Controls.button("settings.unlock", model::unlock, Styles.ACCENT), outcome));
        };
    }
}
