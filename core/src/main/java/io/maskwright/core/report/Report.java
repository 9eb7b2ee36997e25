package io.maskwright.core.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import io.maskwright.core.job.AtomicFile;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.workspace.Subfolder;
import io.maskwright.core.workspace.Workspace;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** An execution's record as one HTML page, which needs no other file and runs no script. */
public final class Report {
    private Report() {}

    /** It is made from the workspace alone, so it needs neither database nor the key. */
    public static String html(Workspace workspace, long executionId) {
        try (Reader template =
                new InputStreamReader(requireNonNull(Report.class.getResourceAsStream("report.html")), UTF_8)) {
            return Mustache.compiler()
                    .emptyStringIsFalse(true)
                    .withFormatter(value -> ReportText.visible(String.valueOf(value)))
                    .compile(template)
                    .execute(new ReportPage.Maker(workspace, executionId).page());
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    /** Replaces an earlier report, but no other file. */
    public static void write(Workspace workspace, long executionId, Path file) {
        String html = html(workspace, executionId);
        if (Files.exists(file) && !isReportOrEmpty(file)) {
            throw new Refusal("Report", file + " exists, and is not a report. Choose another name, or remove it.");
        }
        AtomicFile.write(file, html.getBytes(UTF_8));
    }

    /** Writes it into the workspace, for a browser to show. */
    public static Path keep(Workspace workspace, long executionId) {
        byte[] html = html(workspace, executionId).getBytes(UTF_8);
        Path file = new Subfolder(workspace, "reports").newFile("execution-" + executionId, ".html");
        AtomicFile.write(file, html);
        return file;
    }

    private static boolean isReportOrEmpty(Path file) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream content = Files.newInputStream(file)) {
            String start = new String(content.readNBytes(512), UTF_8);
            return start.isEmpty() || start.contains("<meta name=\"generator\" content=\"Maskwright\">");
        } catch (IOException unreadable) {
            return false;
        }
    }
}
