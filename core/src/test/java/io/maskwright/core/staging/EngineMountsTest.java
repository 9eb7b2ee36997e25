package io.maskwright.core.staging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.rows.RowBatch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EngineMountsTest {
    private final MaskingKey key = MaskingKey.random();

    @TempDir
    Path folder;

    private Path mount;
    private EngineMounts mounts;
    private Parcel parcel;

    @BeforeEach
    void pack() throws IOException, GeneralSecurityException {
        mount = Files.createDirectory(folder.resolve("mount"));
        mounts = new EngineMounts(Map.of("other", Files.createDirectory(folder.resolve("other")), "staging", mount));
        parcel =
                new Parcel("maskwright-1", Parcel.newName(), MaskingKey.random().hex(), Parcel.newName());
        Path job = Files.createDirectory(mount.resolve(parcel.folder()));
        parcel.inputFile().write(job.resolve(parcel.input()), parcel.input(), sink -> {
            sink.accept(new RowBatch(new byte[] {0, 0}, 1));
            return true;
        });
    }

    @Test
    void theOutputIsOpenToTheGroupOfAFolderThatIs() throws IOException {
        Path job = Files.setPosixFilePermissions(
                mount.resolve(parcel.folder()), PosixFilePermissions.fromString("rwxrwx---"));

        mounts.rewrite(parcel, key, (batch, sink) -> sink.accept(batch));

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(job.resolve(parcel.output()))))
                .isEqualTo("rw-rw----");
    }

    @Test
    void onlyTheNamesOfSplitsAreOpened() {
        for (Parcel wrong : List.of(
                new Parcel("../mount/maskwright-1", parcel.input(), parcel.inputKey(), parcel.output()),
                new Parcel(parcel.folder(), "./" + parcel.input(), parcel.inputKey(), parcel.output()),
                new Parcel(parcel.folder(), parcel.input(), parcel.inputKey(), "../../" + parcel.output()),
                new Parcel(parcel.folder(), parcel.input(), parcel.inputKey(), "manifest"))) {
            assertThatThrownBy(() -> mounts.rewrite(wrong, key, (batch, sink) -> sink.accept(batch)))
                    .hasMessageContaining("no split");
        }
    }

    @Test
    void noLinkIsFollowedAndNoFileReplaced() throws IOException {
        Path outside = Files.writeString(folder.resolve("outside"), "mine");
        Path job = mount.resolve(parcel.folder());
        Files.createSymbolicLink(job.resolve(parcel.output()), outside);
        assertThatThrownBy(() -> mounts.rewrite(parcel, key, (batch, sink) -> sink.accept(batch)))
                .hasMessageContaining("cannot write");
        assertThat(outside).hasContent("mine");

        Files.createSymbolicLink(job, Files.move(job, folder.resolve("moved")));
        assertThatThrownBy(() -> mounts.rewrite(parcel.forAnotherTry(), key, (batch, sink) -> sink.accept(batch)))
                .hasMessageContaining("None of its mounts (other, staging)");
    }

    @Test
    void aFailureLeavesNoOutput() {
        Parcel wrongKey =
                new Parcel(parcel.folder(), parcel.input(), MaskingKey.random().hex(), parcel.output());

        assertThatThrownBy(() -> mounts.rewrite(wrongKey, key, (batch, sink) -> sink.accept(batch)))
                .hasMessageContaining("cannot read");
        assertThat(mount.resolve(parcel.folder()).resolve(parcel.output())).doesNotExist();
    }
}
