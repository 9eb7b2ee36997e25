package io.maskwright.packaging;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** How the packages of one system differ from the others'. jpackage builds only for the system that it runs on. */
interface Platform {
    static Platform current(Project project) {
        String system = System.getProperty("os.name");
        if (system.startsWith("Windows")) {
            return new Windows(project);
        }
        return system.startsWith("Mac") ? new MacOs(project) : new Linux(project);
    }

    /** What libraries call the folder of this system's native code, in lower case. */
    Set<String> nativeFolders();

    /** Adds to the application's folder or the runtime before jpackage takes them. */
    void addToInput(Path input, Path runtime) throws IOException;

    List<Object> imageOptions();

    /** Completes the image that jpackage has put into this folder, and returns it. */
    Path finish(Path images) throws IOException;

    void makeArchive(Path image, Path packages);

    /** Fails now for what jpackage would miss only at the end. */
    default void requireInstallerTools() {}

    List<Object> installerOptions() throws IOException;
}
