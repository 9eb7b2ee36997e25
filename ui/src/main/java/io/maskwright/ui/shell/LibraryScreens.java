package io.maskwright.ui.shell;

import io.maskwright.ui.algorithms.AlgorithmsView;
import io.maskwright.ui.connectors.ConnectorsView;
import io.maskwright.ui.engines.EnginesView;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.mounts.MountsView;
import io.maskwright.ui.settings.SettingsView;
import org.kordamp.ikonli.feather.Feather;

/** The sidebar's entries for what the workspace keeps. */
final class LibraryScreens {
    private LibraryScreens() {}

    static void addTo(Navigation navigation, Services services) {
        navigation.add("connectors", Feather.DATABASE, () -> new ConnectorsView(services));
        navigation.add("engines", Feather.CPU, () -> new EnginesView(services));
        navigation.add("mounts", Feather.HARD_DRIVE, () -> new MountsView(services));
        navigation.add("algorithms", Feather.SHUFFLE, () -> new AlgorithmsView(services));
        navigation.add("settings", Feather.SETTINGS, () -> new SettingsView(services));
    }
}
