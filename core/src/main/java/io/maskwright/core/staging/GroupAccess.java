package io.maskwright.core.staging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;

/** On a mount with the permissions 770, engines run as other users of its group, whatever anyone's umask. */
final class GroupAccess {
    private GroupAccess() {}

    /** Opens a new file or folder to the group that may write to the folder which holds it. */
    static void asItsFolder(Path path) {
        PosixFileAttributeView own =
                Files.getFileAttributeView(path, PosixFileAttributeView.class, LinkOption.NOFOLLOW_LINKS);
        if (own == null) {
            return;
        }
        try {
            PosixFileAttributes folder = Files.readAttributes(path.resolveSibling("."), PosixFileAttributes.class);
            if (folder.permissions().contains(PosixFilePermission.GROUP_WRITE)) {
                own.setPermissions(PosixFilePermissions.fromString(
                        own.readAttributes().isDirectory() ? "rwxrwx---" : "rw-rw----"));
                own.setGroup(folder.group());
            }
        } catch (IOException fixedByTheShare) {
            // Some shares set owners and modes themselves. If this one shuts an engine out, that engine says so.
        }
    }
}
