-- The lasting record. Rows of these two tables are never changed or removed.

CREATE TABLE archive (
    id INTEGER PRIMARY KEY,
    execution_id INTEGER NOT NULL REFERENCES execution,
    kind TEXT NOT NULL,
    content TEXT NOT NULL
) STRICT;

CREATE INDEX archive_by_execution ON archive (execution_id, kind);

CREATE TABLE audit (
    id INTEGER PRIMARY KEY,
    time INTEGER NOT NULL,
    actor TEXT NOT NULL,
    action TEXT NOT NULL,
    subject TEXT NOT NULL,
    execution_id INTEGER REFERENCES execution,
    detail TEXT NOT NULL
) STRICT;
