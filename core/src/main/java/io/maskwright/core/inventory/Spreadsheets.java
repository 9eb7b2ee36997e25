package io.maskwright.core.inventory;

import io.maskwright.core.inventory.sheet.SheetFormat;
import io.maskwright.core.job.AtomicFile;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.problem.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Takes an inventory to a CSV or Excel file and back. The file's extension says which. */
public final class Spreadsheets {
    private Spreadsheets() {}

    /**
     * What a file would make of an inventory.
     *
     * @param warnings what the file says that has no effect
     */
    public record Imported(Inventory inventory, List<RowChange> changes, List<String> warnings) {}

    public static void export(Inventory inventory, Path file) {
        List<Heading> headings = Arrays.asList(Heading.values());
        byte[] content = SheetFormat.of(file)
                .write(
                        headings.stream().map(Heading::title).toList(),
                        inventory.rows().stream()
                                .map(row -> headings.stream()
                                        .map(heading -> heading.cell(row))
                                        .toList())
                                .toList(),
                        headings.indexOf(Heading.CONFIDENCE));
        if (!isReplaceable(file)) {
            throw new Refusal(
                    Inventory.CHECK, file + " exists, and is not an inventory. Choose another name, or remove it.");
        }
        AtomicFile.write(file, content);
    }

    private static boolean isReplaceable(Path file) {
        try {
            if (Files.exists(file) && Files.size(file) > 0) {
                SheetLine.in(file);
            }
            return true;
        } catch (IOException | MaskwrightException somethingElse) {
            return false;
        }
    }

    /**
     * Writes nothing: the caller shows the changes, and may then save the new inventory.
     *
     * @throws UsageException if the file cannot be read
     * @throws Refusal with the line and the cause of every fault
     */
    public static Imported read(Inventory inventory, Path file) {
        return new SheetImport(inventory).apply(SheetLine.in(file));
    }
}
