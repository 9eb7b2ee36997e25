package io.maskwright.ui.settings;

import io.maskwright.ui.kit.Services;
import io.maskwright.ui.library.TabbedPage;
import javafx.scene.layout.StackPane;

/** The Settings screen. */
public final class SettingsView extends StackPane {
    public SettingsView(Services services) {
        KeysPane keys = new KeysPane(services);
        SecretsPane secrets = new SecretsPane(services);
        getChildren()
                .add(new TabbedPage("settings")
                        .tab("settings.tab.keys", keys, keys.actions())
                        .tab("settings.tab.secrets", secrets, secrets.actions())
                        .tab(
                                "settings.tab.vault",
                                new VaultPane(
                                        services.maskwright().library().safe().vault()))
                        .tab("settings.tab.general", new GeneralPane(services)));
    }
}
