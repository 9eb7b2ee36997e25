package io.maskwright.packaging;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** An .msi that installs for one user, with no administrator, and a .zip of the same folder. */
record Windows(Project project) implements Platform {
    private static final String NAME = "Maskwright";

    /** Makes a newer installer replace an older one. It must never change. */
    private static final String UPGRADE_CODE = "6b0e2c0a-5d0f-4a57-9a3e-7c1d8f42b9e6";

    @Override
    public Set<String> nativeFolders() {
        return Set.of("windows", "win32");
    }

    @Override
    public void addToInput(Path input, Path runtime) throws IOException {
        FileTrees.copy(project.launcherFile("launch.cmd"), input.resolve("launch.cmd"));
        JavaRuntime.archiveOwnClasses(runtime);
    }

    @Override
    public List<Object> imageOptions() {
        return List.of("--name", NAME, "--app-version", project.version(), "--icon", project.icon("ico"));
    }

    @Override
    public Path finish(Path images) throws IOException {
        Path image = images.resolve(NAME);
        FileTrees.copy(project.file("maskwright.cmd"), image.resolve("bin/maskwright.cmd"));
        Image.addDocuments(project, image.resolve("share"));
        return image;
    }

    @Override
    public void makeArchive(Path image, Path packages) {
        String name = "maskwright-" + project.version() + "-windows-" + System.getProperty("os.arch") + ".zip";
        Tools.jdk("jar", "--create", "--no-manifest", "--file", packages.resolve(name), "-C", image, ".");
    }

    /** The default folder, %LOCALAPPDATA%\Maskwright, is the workspace, which uninstalling would then delete. */
    @Override
    public List<Object> installerOptions() {
        return List.of(
                imageOptions(),
                List.of("--type", "msi", "--win-per-user-install", "--install-dir", "Programs\\" + NAME),
                List.of("--win-menu", "--win-menu-group", NAME, "--win-upgrade-uuid", UPGRADE_CODE));
    }
}
