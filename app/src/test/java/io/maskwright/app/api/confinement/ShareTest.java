package io.maskwright.app.api.confinement;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShareTest {
    @Test
    void isFoundWhereTheSystemMountedIt(@TempDir Path folder) throws IOException {
        List<Share.Mounted> mounted = Share.mounted(Files.writeString(folder.resolve("mounts"), """
                files:/export/one /mnt/local ext4 rw 0 0
                files:/export/a\\040b/ /srv/my\\040staging nfs4 rw,vers=4.2 0 0
                //files/team /srv/team cifs rw 0 0
                """));

        assertThat(share("/export/a b", "NFS4").folderAmong(mounted)).contains(Path.of("/srv/my staging"));
        assertThat(share("/team", "CIFS").folderAmong(mounted)).contains(Path.of("/srv/team"));
        assertThat(share("/export/one", "NFS4").folderAmong(mounted)).isEmpty();
        assertThat(share("/export", "NFS4").folderAmong(mounted)).isEmpty();
    }

    @Test
    void theCommandToMountItQuotesWhatTheRequestSaid() {
        assertThat(new Share("a/b", "files", "/it's $(x)", "NFS3", "rw").advice())
                .contains("sudo mount -t nfs -o vers=3,rw 'files:/it'\\''s $(x)' /mnt/a_b");
    }

    private static Share share(String path, String type) {
        return new Share("staging", "files", path, type, null);
    }
}
