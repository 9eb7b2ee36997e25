package io.maskwright.core.staging;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import io.maskwright.core.job.Job;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.plan.Findings;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.problem.Sizes;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.store.Sealer;
import io.maskwright.core.store.UnitResult;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One execution's folder on a mount. Nothing in it is in clear. */
public final class StagingArea {
    private static final String CHECK = "Mount";
    private static final String MANIFEST = "manifest";

    private final Path mount;
    private final String prefix;
    private final Path folder;
    private final MaskingKey key;
    private final Sealer sealer;
    private @Nullable UnitFile files;

    /** Thrown for a file that is missing or fails its authentication, after it has been forgotten. */
    public static final class Damaged extends MaskwrightException {
        Damaged(TableName table, int index) {
            super("The staged file of " + table + ", unit " + (index + 1) + ", is damaged and must be unloaded again.");
        }
    }

    /** @param file the random name of the data, which tells it from any earlier staging of the same unit */
    private record Receipt(String recipe, String file, UnitResult result) {}

    public StagingArea(Job job, String token, MaskingKey key) {
        this.mount = Path.of(requireNonNull(job.mount()).path());
        this.prefix = "maskwright-"
                + Sealer.digest(job.name(), job.connector().target().safeUrl()).substring(0, 12) + "-";
        this.folder = mount.resolve(prefix + token);
        this.key = key;
        this.sealer = new Sealer(key);
    }

    public Path folder() {
        return folder;
    }

    public void check(long bytesNeeded, Findings findings) {
        if (!Files.isDirectory(mount) || !Files.isWritable(mount)) {
            findings.fail(
                    CHECK,
                    "The mount " + mount
                            + " is not a folder that can be written. Create or mount it, with permissions 700 or 770.");
            return;
        }
        io(() -> {
            PosixFileAttributeView posix = Files.getFileAttributeView(mount, PosixFileAttributeView.class);
            String permissions = posix == null
                    ? "rwx------"
                    : PosixFilePermissions.toString(posix.readAttributes().permissions());
            if (!allowsPermissions(permissions)) {
                findings.fail(
                        CHECK,
                        "The mount's permissions are " + permissions + ", but must be 700 or 770. Run: chmod 700 "
                                + mount);
            }
            long free = Files.getFileStore(mount).getUsableSpace();
            long own = folders().stream()
                    .flatMap(earlier -> list(earlier).stream())
                    .mapToLong(file -> file.toFile().length())
                    .sum();
            String need = "Staging needs up to " + Sizes.text(bytesNeeded) + ", and the mount has " + Sizes.text(free)
                    + " free.";
            findings.add(
                    free + own >= bytesNeeded
                            ? Finding.passed(CHECK, need)
                            : Finding.failure(CHECK, need + " Free some space, or choose another mount."));
            return true;
        });
    }

    /** Whether a mount may have this mode, written as in {@code rwxr-x---}. */
    public static boolean allowsPermissions(String mode) {
        return Set.of("rwx------", "rwxrwx---").contains(mode);
    }

    /** Whether the folder was filled under another masking key. */
    public boolean keyDiffers() {
        return list(folder).stream()
                .map(file -> file.getFileName().toString())
                .anyMatch(name -> name.startsWith(MANIFEST)
                        && !name.startsWith(manifestFile().getFileName().toString()));
    }

    public Optional<Manifest> manifest() {
        return readSealed(manifestFile(), Manifest.class).filter(manifest -> manifest.version() == Manifest.VERSION);
    }

    /** Also removes what earlier executions of the job left: nothing can continue them now. */
    public void save(Manifest manifest) {
        folders().stream().filter(other -> !other.equals(folder)).forEach(this::delete);
        io(() -> Files.createDirectories(folder));
        GroupAccess.asItsFolder(folder);
        writeSealed(manifestFile(), manifest);
    }

    /** The unit's result, if it is staged under this recipe. */
    public Optional<UnitResult> staged(TableName table, int index, String recipe) {
        return receipt(table, index)
                .filter(receipt -> receipt.recipe().equals(recipe))
                .map(Receipt::result);
    }

    public UnitResult stage(TableName table, int index, String recipe, Function<Consumer<RowBatch>, UnitResult> rows) {
        String label = UUID.randomUUID().toString();
        io(() -> Files.deleteIfExists(file(table, index, ".done")));
        UnitResult result = io(() -> {
            UnitResult written = files().write(file(table, index, ".rows"), label, rows);
            UnitFile.force(file(table, index, ".rows"));
            return written;
        });
        writeSealed(file(table, index, ".done"), new Receipt(recipe, label, result));
        return result;
    }

    public Parcel newParcel() {
        return new Parcel(
                String.valueOf(folder.getFileName()),
                Parcel.newName(),
                MaskingKey.random().hex(),
                Parcel.newName());
    }

    /** Writes source rows as the parcel's input. */
    public UnitResult pack(Parcel parcel, Function<Consumer<RowBatch>, UnitResult> rows) {
        Path file = folder.resolve(parcel.input());
        UnitResult result = io(() -> parcel.inputFile().write(file, parcel.input(), rows));
        GroupAccess.asItsFolder(file);
        return result;
    }

    /** Stages the output that an engine has made of a parcel. */
    public void adopt(Parcel parcel, String recipe, UnitResult result) {
        Path receipt = file(result.table(), result.index(), ".done");
        io(() -> Files.deleteIfExists(receipt));
        io(() -> Files.move(
                folder.resolve(parcel.output()),
                file(result.table(), result.index(), ".rows"),
                StandardCopyOption.ATOMIC_MOVE));
        writeSealed(receipt, new Receipt(recipe, parcel.output(), result));
    }

    /** Removes a parcel's input or output. */
    public void discard(String name) {
        io(() -> Files.deleteIfExists(folder.resolve(name)));
    }

    /** Removes what is left of every parcel, of this attempt or an earlier one. */
    public void discardParcels() {
        list(folder).stream()
                .map(file -> String.valueOf(file.getFileName()))
                .filter(name -> name.endsWith(Parcel.EXTENSION))
                .forEach(this::discard);
    }

    public UnitResult read(TableName table, int index, Consumer<RowBatch> sink) {
        try {
            Receipt receipt = receipt(table, index).orElseThrow(() -> new IOException("no receipt"));
            files().read(file(table, index, ".rows"), receipt.file(), sink);
            return receipt.result();
        } catch (IOException | GeneralSecurityException damaged) {
            io(() -> Files.deleteIfExists(file(table, index, ".done")));
            throw new Damaged(table, index);
        }
    }

    public void delete() {
        delete(folder);
    }

    private void delete(Path own) {
        list(own).forEach(file -> io(() -> Files.deleteIfExists(file)));
        io(() -> Files.deleteIfExists(own));
    }

    private synchronized UnitFile files() {
        if (files == null) {
            files = UnitFile.forMaskedRows(key);
        }
        return files;
    }

    private Optional<Receipt> receipt(TableName table, int index) {
        return readSealed(file(table, index, ".done"), Receipt.class)
                .filter(receipt -> receipt.result().table().equals(table)
                        && receipt.result().index() == index)
                .filter(receipt -> Files.exists(file(table, index, ".rows")));
    }

    private Path manifestFile() {
        return folder.resolve(MANIFEST + "-" + key.fingerprint());
    }

    private Path file(TableName table, int index, String extension) {
        return folder.resolve(Sealer.digest(table.schema(), table.name()) + "-" + index + extension);
    }

    private <T> Optional<T> readSealed(Path file, Class<T> type) {
        return Files.exists(file)
                ? sealer.unseal(io(() -> Files.readString(file, ISO_8859_1)), type)
                : Optional.empty();
    }

    private void writeSealed(Path file, Object value) {
        Path draft = file.resolveSibling(file.getFileName() + ".new");
        io(() -> Files.move(
                Files.writeString(
                        draft,
                        sealer.seal(value),
                        StandardOpenOption.CREATE,
                        StandardOpenOption.WRITE,
                        StandardOpenOption.TRUNCATE_EXISTING,
                        StandardOpenOption.DSYNC),
                file,
                StandardCopyOption.ATOMIC_MOVE));
    }

    private List<Path> folders() {
        return list(mount).stream()
                .filter(path -> path.getFileName().toString().startsWith(prefix))
                .toList();
    }

    private List<Path> list(Path parent) {
        return !Files.isDirectory(parent)
                ? List.of()
                : io(() -> {
                    try (Stream<Path> entries = Files.list(parent)) {
                        return entries.toList();
                    }
                });
    }

    private interface FileWork<T> {
        T run() throws IOException, GeneralSecurityException;
    }

    private <T> T io(FileWork<T> work) {
        try {
            return work.run();
        } catch (IOException | UncheckedIOException | GeneralSecurityException error) {
            Throwable cause = error instanceof UncheckedIOException ? requireNonNull(error.getCause()) : error;
            throw new MaskwrightException("The mount " + mount + " failed: " + cause.getMessage()
                    + ". Check that it is mounted and has free space.");
        }
    }
}
