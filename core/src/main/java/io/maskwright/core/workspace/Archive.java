package io.maskwright.core.workspace;

import java.util.List;
import java.util.Optional;

/** Documents that an execution keeps for good. They are only ever added. */
public final class Archive {
    private static final String SELECT = "SELECT content FROM archive WHERE execution_id = ? AND kind = ? ORDER BY id";

    private final Database database;

    Archive(Database database) {
        this.database = database;
    }

    /** The content is stored as it is: it must hold no row value in clear. */
    public void add(long executionId, String kind, String content) {
        database.change(sql -> sql.update(
                "INSERT INTO archive (execution_id, kind, content) VALUES (?, ?, ?)", executionId, kind, content));
    }

    public Optional<String> latest(long executionId, String kind) {
        return database.first(SELECT + " DESC LIMIT 1", row -> row.getString(1), executionId, kind);
    }

    /** The latest document of a kind, if it was added after the latest one of another kind. */
    public Optional<String> latestAfter(long executionId, String kind, String other) {
        return database.first(
                "SELECT content FROM archive WHERE kind = ?2 AND id = (SELECT max(id) FROM archive WHERE execution_id = ?1 AND kind IN (?2, ?3))",
                row -> row.getString(1),
                executionId,
                kind,
                other);
    }

    /** Oldest first. */
    public List<String> all(long executionId, String kind) {
        return database.list(SELECT, row -> row.getString(1), executionId, kind);
    }
}
