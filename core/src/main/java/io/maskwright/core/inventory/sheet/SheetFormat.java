package io.maskwright.core.inventory.sheet;

import io.maskwright.core.problem.Sizes;
import io.maskwright.core.problem.UsageException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** A kind of file that spreadsheet programs open and save. */
public abstract sealed class SheetFormat permits CsvSheets, ExcelSheets {
    private static final long MOST_BYTES = 64 << 20;

    /** Throws a {@link UsageException} for any other extension. */
    public static SheetFormat of(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return switch (name.substring(name.lastIndexOf('.') + 1)) {
            case "csv", "tsv", "txt" -> new CsvSheets();
            case "xlsx" -> new ExcelSheets();
            default ->
                throw new UsageException(
                        "The name of " + file + " must end in .csv or .xlsx. Save it as one of those.");
        };
    }

    /** Every cell is text that no program takes for a formula, but for those of the one column that holds numbers. */
    public abstract byte[] write(List<String> header, List<List<String>> rows, int numberColumn);

    /** The header and the rows under it; empty if no row is a header. */
    public List<Cells> read(Path file, Predicate<List<String>> isHeader) {
        if (!Files.isRegularFile(file)) {
            throw new UsageException("There is no file " + file + ". Check the path.");
        }
        try {
            if (Files.size(file) > MOST_BYTES) {
                throw tooLarge(file, "is over " + Sizes.text(MOST_BYTES));
            }
            return readFromHeader(file, cells -> !isHeader.test(cells.values()));
        } catch (IOException | UncheckedIOException e) {
            throw unreadable(file);
        }
    }

    abstract List<Cells> readFromHeader(Path file, Predicate<Cells> aboveHeader) throws IOException;

    static UsageException tooLarge(Path file, String how) {
        return new UsageException(
                "The file " + file + " " + how + ". Check that it is the inventory, or import it in parts.");
    }

    static UsageException unreadable(Path file) {
        return new UsageException(
                "The file " + file
                        + " cannot be read. Check that you may read it, that it has no password, and that its name ends as its format does.");
    }
}
