package io.maskwright.core.library;

import io.maskwright.core.staging.StagingArea;
import java.io.IOException;
import java.nio.file.FileStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;

/**
 * What a folder offers at this moment.
 *
 * @param permissions its owner and mode, as in "ada rwxr-x---"; empty where the system has none
 */
public record MountStatus(State state, long freeBytes, long totalBytes, String fileSystem, String permissions) {
    public enum State {
        READY,
        /** No such folder, or its share is not mounted. */
        MISSING,
        READ_ONLY,
        /** Its mode is neither 700 nor 770, which a run refuses. */
        WRONG_PERMISSIONS
    }

    /** May wait for as long as a network share does. */
    public static MountStatus of(Path folder) {
        MountStatus missing = new MountStatus(State.MISSING, 0, 0, "", "");
        try {
            return Files.isDirectory(folder) ? measure(folder) : missing;
        } catch (IOException unreachable) {
            return missing;
        }
    }

    private static MountStatus measure(Path folder) throws IOException {
        FileStore store = Files.getFileStore(folder);
        State state = Files.isWritable(folder) ? State.READY : State.READ_ONLY;
        String permissions = "";
        PosixFileAttributeView posix = Files.getFileAttributeView(folder, PosixFileAttributeView.class);
        if (posix != null) {
            String mode = PosixFilePermissions.toString(posix.readAttributes().permissions());
            permissions = posix.getOwner().getName() + " " + mode;
            if (state == State.READY && !StagingArea.allowsPermissions(mode)) {
                state = State.WRONG_PERMISSIONS;
            }
        }
        return new MountStatus(state, store.getUsableSpace(), store.getTotalSpace(), store.type(), permissions);
    }
}
