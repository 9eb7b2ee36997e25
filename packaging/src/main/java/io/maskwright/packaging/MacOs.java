package io.maskwright.packaging;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** A .dmg, and a .zip of the same application. */
record MacOs(Project project) implements Platform {
    private static final String NAME = "Maskwright";

    @Override
    public Set<String> nativeFolders() {
        return Set.of("mac", "darwin");
    }

    /** Everything goes in now, since a change to the finished image would break its signature. */
    @Override
    public void addToInput(Path input, Path runtime) throws IOException {
        FileTrees.copy(project.launcherFile("launch.sh"), input.resolve("launch.sh"));
        FileTrees.copy(project.file("maskwright"), input.resolve("bin/maskwright"));
        Image.addDocuments(project, input.resolve("share"));
        JavaRuntime.archiveOwnClasses(runtime);
    }

    @Override
    public List<Object> imageOptions() {
        return List.of(
                List.of("--name", NAME, "--app-version", bundleVersion(), "--icon", project.icon("icns")),
                List.of("--mac-package-identifier", "io.maskwright"));
    }

    @Override
    public Path finish(Path images) {
        return images.resolve(NAME + ".app");
    }

    @Override
    public void makeArchive(Path image, Path packages) {
        String name = "maskwright-" + project.version() + "-macos-" + System.getProperty("os.arch") + ".zip";
        Tools.run("ditto", "-c", "-k", "--keepParent", image, packages.resolve(name));
    }

    @Override
    public List<Object> installerOptions() {
        return List.of(imageOptions(), "--type", "dmg");
    }

    /** jpackage refuses a bundle version that starts with 0, so the first number is one higher than ours. */
    private String bundleVersion() {
        String[] parts = project.version().split("\\.", 2);
        return (Integer.parseInt(parts[0]) + 1) + "." + parts[1];
    }
}
