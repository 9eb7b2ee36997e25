package io.maskwright.core.inventory;

import io.maskwright.core.inventory.sheet.SheetFormat;
import io.maskwright.core.testing.FuzzedFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Any bytes, as a CSV file, a workbook or a workbook's sheet, are read or are refused in words. */
public final class SheetFuzz {
    private static final String SHEET = "xl/worksheets/sheet1.xml";

    private SheetFuzz() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        read(input, ".csv");
        read(input, ".xlsx");
        read(workbookWith(input), ".xlsx");
    }

    static byte[] workbookWith(byte[] sheet) throws IOException {
        ByteArrayOutputStream workbook = new ByteArrayOutputStream();
        byte[] sound = SheetFormat.of(Path.of("a.xlsx")).write(List.of("table", "column"), List.of(), -1);
        FuzzedFile.read(sound, ".xlsx", file -> {
            try (ZipFile parts = new ZipFile(file.toFile());
                    ZipOutputStream out = new ZipOutputStream(workbook)) {
                for (ZipEntry part : parts.stream().toList()) {
                    out.putNextEntry(new ZipEntry(part.getName()));
                    out.write(
                            part.getName().equals(SHEET)
                                    ? sheet
                                    : parts.getInputStream(part).readAllBytes());
                }
            } catch (IOException error) {
                throw new UncheckedIOException(error);
            }
        });
        return workbook.toByteArray();
    }

    private static void read(byte[] content, String extension) throws IOException {
        FuzzedFile.read(content, extension, file -> SheetFormat.of(file).read(file, cells -> cells.contains("table")));
    }
}
