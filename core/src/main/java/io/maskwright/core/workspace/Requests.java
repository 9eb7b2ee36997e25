package io.maskwright.core.workspace;

import io.maskwright.core.job.JobFile;
import io.maskwright.core.job.RunOptions;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** Stores each execution's request, without passwords. */
final class Requests {
    private Requests() {}

    static void write(Sql sql, long id, Request request) throws SQLException {
        RunOptions options = request.options();
        sql.update(
                "REPLACE INTO request VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                id,
                request.jobFile(),
                options.safeTarget(),
                options.replace(),
                options.inPlace(),
                options.recreate(),
                options.mode(),
                JobFile.toJson(request.job()));
        sql.update("DELETE FROM redo WHERE execution_id = ?", id);
        for (String table : options.redo()) {
            sql.update("INSERT INTO redo (execution_id, table_name) VALUES (?, ?)", id, table);
        }
    }

    /** The stored job has a name and absolute paths, so the folder changes nothing. */
    static Optional<Request> read(Sql sql, long id, Path folder) throws SQLException {
        List<String> redo =
                sql.list("SELECT table_name FROM redo WHERE execution_id = ? ORDER BY id", row -> row.getString(1), id);
        return sql.first(
                "SELECT * FROM request WHERE execution_id = ?",
                row -> new Request(
                        JobFile.parse(row.getString("job_json"), folder, "job"),
                        row.getString("job_file"),
                        new RunOptions(
                                row.getString("target"),
                                row.getBoolean("replace_target"),
                                row.getBoolean("in_place"),
                                RunOptions.Mode.valueOf(row.getString("mode")),
                                redo,
                                row.getBoolean("recreate"))),
                id);
    }
}
