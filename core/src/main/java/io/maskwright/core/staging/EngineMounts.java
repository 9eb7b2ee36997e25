package io.maskwright.core.staging;

import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.problem.UsageException;
import io.maskwright.core.rows.RowBatch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An engine's side of the mounts. It opens only files of a {@link Parcel}'s form, and follows no link. */
public final class EngineMounts {
    private static final Pattern FOLDER = Pattern.compile("maskwright-[0-9A-Za-z-]{1,100}");
    private static final Pattern FILE = Pattern.compile("[0-9a-f-]{36}" + Pattern.quote(Parcel.EXTENSION));

    private final Map<String, Path> mounts;

    /** The folders are given by name. */
    public EngineMounts(Map<String, Path> mounts) {
        this.mounts = new TreeMap<>(mounts);
    }

    public List<String> names() {
        return List.copyOf(mounts.keySet());
    }

    /** What writing a parcel's output derives from the key. */
    public static void deriveKeys(MaskingKey key) {
        UnitFile.forMaskedRows(key);
    }

    /** Writes the parcel's output from its input, batch by batch. A failure leaves no output. */
    public void rewrite(Parcel parcel, MaskingKey key, BiConsumer<RowBatch, Consumer<RowBatch>> change) {
        Path folder = folderOf(parcel);
        Path output = folder.resolve(parcel.output());
        boolean unfinished = false;
        try {
            Files.createFile(output);
            unfinished = true;
            GroupAccess.asItsFolder(output);
            UnitFile.forMaskedRows(key).write(output, parcel.output(), sink -> {
                read(folder, parcel, batch -> change.accept(batch, sink));
                return true;
            });
            UnitFile.force(output);
            unfinished = false;
        } catch (IOException | UncheckedIOException | GeneralSecurityException failure) {
            throw new MaskwrightException(
                    "It cannot write to " + folder
                            + ". Check that the mount has free space, and that the engine's user is its owner or in its group.");
        } finally {
            if (unfinished) {
                output.toFile().delete();
            }
        }
    }

    private static void read(Path folder, Parcel parcel, Consumer<RowBatch> sink) {
        try {
            parcel.inputFile().read(folder.resolve(parcel.input()), parcel.input(), sink);
        } catch (IOException | GeneralSecurityException failure) {
            throw new MaskwrightException("It cannot read a split in " + folder + ". Check its mount.");
        }
    }

    private Path folderOf(Parcel parcel) {
        if (!FOLDER.matcher(parcel.folder()).matches()
                || !Stream.of(parcel.input(), parcel.output()).allMatch(FILE.asMatchPredicate())) {
            throw new UsageException("The task names a file that is no split.");
        }
        return mounts.values().stream()
                .map(mount -> mount.resolve(parcel.folder()))
                .filter(folder -> Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)
                        && Files.isRegularFile(folder.resolve(parcel.input()), LinkOption.NOFOLLOW_LINKS))
                .findFirst()
                .orElseThrow(
                        () -> new UsageException(
                                "None of its mounts (" + String.join(", ", names())
                                        + ") shows the job's files. Mount the same folder there, and start it with: serve --mount NAME=DIR"));
    }
}
