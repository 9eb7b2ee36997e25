-- Times are nanoseconds since 1970. A released script never changes: the next one alters what it made.

CREATE TABLE job (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    target TEXT NOT NULL,
    UNIQUE (name, target)
) STRICT;

CREATE TABLE execution (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    job_id INTEGER NOT NULL REFERENCES job,
    token TEXT NOT NULL,
    status TEXT NOT NULL,
    activity TEXT NOT NULL,
    create_time INTEGER NOT NULL,
    -- The last sign of life, which stands in for the end time if the process dies.
    update_time INTEGER NOT NULL,
    end_time INTEGER,
    error TEXT,
    -- Cleaned or superseded.
    retired INTEGER NOT NULL DEFAULT 0,
    target_complete INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE INDEX execution_by_job ON execution (job_id);
CREATE INDEX execution_by_token ON execution (token);

CREATE TABLE request (
    execution_id INTEGER PRIMARY KEY REFERENCES execution,
    job_file TEXT,
    target TEXT,
    replace_target INTEGER NOT NULL,
    in_place INTEGER NOT NULL,
    recreate INTEGER NOT NULL,
    mode TEXT NOT NULL,
    job_json TEXT NOT NULL
) STRICT;

CREATE TABLE redo (
    id INTEGER PRIMARY KEY,
    execution_id INTEGER NOT NULL REFERENCES execution,
    table_name TEXT NOT NULL
) STRICT;

CREATE TABLE attempt (
    execution_id INTEGER NOT NULL REFERENCES execution,
    position INTEGER NOT NULL,
    status TEXT NOT NULL,
    start_time INTEGER NOT NULL,
    end_time INTEGER,
    error TEXT,
    PRIMARY KEY (execution_id, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE task (
    execution_id INTEGER NOT NULL REFERENCES execution,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    status TEXT NOT NULL,
    start_time INTEGER,
    end_time INTEGER,
    PRIMARY KEY (execution_id, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE table_rows (
    execution_id INTEGER NOT NULL REFERENCES execution,
    position INTEGER NOT NULL,
    source TEXT NOT NULL,
    target TEXT NOT NULL,
    stage TEXT NOT NULL,
    total_rows INTEGER NOT NULL,
    unloaded_rows INTEGER NOT NULL,
    masked_rows INTEGER NOT NULL,
    loaded_rows INTEGER NOT NULL,
    kept_rows INTEGER NOT NULL,
    start_time INTEGER,
    end_time INTEGER,
    error TEXT,
    PRIMARY KEY (execution_id, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE restored (
    execution_id INTEGER NOT NULL REFERENCES execution,
    position INTEGER NOT NULL,
    type TEXT NOT NULL,
    total INTEGER NOT NULL,
    processed INTEGER NOT NULL,
    PRIMARY KEY (execution_id, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE log_line (
    id INTEGER PRIMARY KEY,
    execution_id INTEGER NOT NULL REFERENCES execution,
    time INTEGER NOT NULL,
    text TEXT NOT NULL
) STRICT;

CREATE INDEX log_line_by_execution ON log_line (execution_id);
