-- By column, how many values did not conform: see ColumnCounts.
ALTER TABLE table_rows ADD COLUMN non_conformant TEXT NOT NULL DEFAULT '';
