package io.maskwright.ui.settings;

import atlantafx.base.theme.Styles;
import io.maskwright.core.problem.FieldProblem;
import io.maskwright.core.secrets.Vault;
import io.maskwright.core.secrets.VaultCommand;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.library.EditorPane;
import io.maskwright.ui.library.Inputs;
import io.maskwright.ui.library.Submission;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;

/** The command that fetches the secrets which the workspace does not hold. */
final class VaultPane extends StackPane {
    private static final String AZURE =
            "az keyvault secret show --vault-name MY-VAULT --name {name} --query value --output tsv";
    private static final String HASHICORP = "vault kv get -mount=secret -field=password {name}";

    VaultPane(Vault vault) {
        VaultViewModel model = new VaultViewModel(vault);
        Submission submission = model.submission;
        getChildren()
                .add(new EditorPane(
                                Texts.get("settings.vault.title"),
                                Controls.wrapping(Controls.label(Texts.get("settings.vault.text"))),
                                Inputs.text("settings.vault.command", model.command)
                                        .hint(Texts.get("settings.vault.command.hint", VaultCommand.PLACEHOLDER))
                                        .error(submission.error(VaultViewModel.COMMAND_FIELD)),
                                Layouts.row(
                                        Controls.label(Texts.get("settings.vault.examples"), "hint"),
                                        Controls.button(
                                                "settings.vault.azure", () -> model.command.set(AZURE), Styles.SMALL),
                                        Controls.button(
                                                "settings.vault.hashicorp",
                                                () -> model.command.set(HASHICORP),
                                                Styles.SMALL)),
                                Layouts.halves(
                                        Inputs.text("settings.vault.seconds", model.seconds)
                                                .error(submission.error(VaultViewModel.SECONDS_FIELD)),
                                        Inputs.text("settings.vault.name", model.testName)
                                                .error(submission.error(FieldProblem.NAME))))
                        .footer(
                                submission,
                                Controls.button("library.test", Feather.ZAP, model::test),
                                Controls.button("library.save", model::save, Styles.ACCENT)));
    }
}
