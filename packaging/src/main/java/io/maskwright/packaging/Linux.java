package io.maskwright.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** A .deb that installs into /opt, and a .tar.gz of the same folder. */
record Linux(Project project) implements Platform {
    private static final String NAME = "maskwright";

    @Override
    public Set<String> nativeFolders() {
        return Set.of("linux");
    }

    @Override
    public void addToInput(Path input, Path runtime) throws IOException {
        FileTrees.copy(project.launcherFile("launch.sh"), input.resolve("launch.sh"));
        // JavaFX looks beside its jar first, and would otherwise unpack these into each user's home folder.
        try (var jars = Files.newDirectoryStream(input.resolve("lib"), "javafx-graphics-*.jar")) {
            for (Path jar : jars) {
                Jars.moveNativeCode(jar, input.resolve("window"));
            }
        }
    }

    @Override
    public List<Object> imageOptions() {
        return List.of(name(), "--icon", project.icon("png"));
    }

    @Override
    public Path finish(Path images) throws IOException {
        Path image = images.resolve(NAME);
        // jpackage's launcher can neither set the locale nor measure the terminal, so the checkout's takes its place.
        for (String unused : List.of("bin/maskwright", "lib/libapplauncher.so", "lib/app/maskwright.cfg")) {
            Files.deleteIfExists(image.resolve(unused));
        }
        FileTrees.copy(project.file("maskwright"), image.resolve("bin/maskwright"));
        FileTrees.copy(project.file("setup"), image.resolve("bin/setup"));
        Tools.run(
                List.of(
                        "bash",
                        "-euc",
                        "app=$0/lib/app java=$0/lib/runtime/bin/java; source \"$app/launch.sh\"; prepare"),
                image);

        // jpackage takes only bin and lib into the .deb.
        Path share = image.resolve("lib/share");
        Image.addDocuments(project, share);
        FileTrees.copy(project.icon("svg"), share.resolve("maskwright.svg"));
        Tools.run("bash", "-ec", "\"$0/bin/maskwright\" completion >\"$0/lib/share/completion.bash\"", image);
        // Whatever the builder's umask, every user may run it and only its owner may change it.
        Tools.run("chmod", "-R", "u+w,a+rX,go-w", image);
        return image;
    }

    /** The folder is named after the version, so that a newer one is never unpacked over an older one's jars. */
    @Override
    public void makeArchive(Path image, Path packages) {
        String folder = NAME + "-" + project.version();
        Tools.run(
                List.of("tar", "--create", "--gzip", "--owner=0", "--group=0", "--numeric-owner", "--sort=name"),
                List.of("--file", packages.resolve(folder + "-linux-" + System.getProperty("os.arch") + ".tar.gz")),
                List.of("--directory", image.resolve(".."), "--transform", "s,^" + NAME + "," + folder + ",S", NAME));
    }

    @Override
    public void requireInstallerTools() {
        Tools.run("dpkg-deb", "--version");
        Tools.run("fakeroot", "--version");
    }

    /** The runtime may be linked against this system's C library, so the package asks for one as new. */
    @Override
    public List<Object> installerOptions() throws IOException {
        Path templates = FileTrees.fresh(project.target().resolve("deb"));
        FileTrees.copy(project.file("deb"), templates);
        String libc =
                Tools.run("getconf", "GNU_LIBC_VERSION").replace("glibc", "").strip();
        Path control = templates.resolve("control");
        Files.writeString(control, Files.readString(control).replace("LIBC_VERSION", libc));
        return List.of(name(), "--type", "deb", "--resource-dir", templates);
    }

    private List<String> name() {
        return List.of("--name", NAME, "--app-version", project.version());
    }
}
