-- The inputs of bench/shapes, for PostgreSQL. Each section takes its size as :n. All values are synthetic.

-- shape: rows
CREATE TABLE person AS SELECT i AS id, 'Name' || i AS name, 'user' || i || '@mail.test' AS email FROM generate_series(1, :n) i;
ALTER TABLE person ADD PRIMARY KEY (id);

-- shape: tables
-- Checking a foreign key keeps a plan, and each new table walks all kept plans.
SET session_replication_role = replica;
SELECT format('CREATE TABLE person_%s (id int PRIMARY KEY, name varchar(40), email varchar(120), parent int REFERENCES person_%s);
  INSERT INTO person_%1$s SELECT i, ''Name'' || i, ''user'' || i || ''@mail.test'', i FROM generate_series(1, 20) i', t, t / 10 * 10)
FROM generate_series(0, :n - 1) t \gexec

-- shape: wide
SELECT format('CREATE TABLE person AS SELECT i AS id, %s FROM generate_series(1, %s) i', string_agg(CASE c % 10
  WHEN 0 THEN format('''Name'' || (i + %s) AS name_%1$s', c)
  WHEN 1 THEN format('left(md5((i + %s)::text), 8) AS code_%1$s', c)
  WHEN 2 THEN format('date ''2020-01-01'' + (i + %s) %% 999 AS day_%1$s', c)
  ELSE format('(i + %s) %% 1000 AS amount_%1$s', c) END, ', '), :n)
FROM generate_series(1, 299) c \gexec
ALTER TABLE person ADD PRIMARY KEY (id);

-- shape: keyless
CREATE TABLE person AS SELECT 'Name' || i % 5000 AS name, 'user' || i % 90000 || '@mail.test' AS email, i % 7 AS visits,
  md5(i::text) AS trace FROM generate_series(1, :n) i;

-- shape: skewed
CREATE TABLE person AS SELECT CASE WHEN i % 100 = 0 THEN i * 1000000007::bigint ELSE i END AS id, 'Name' || i AS name,
  'user' || i || '@mail.test' AS email FROM generate_series(1, :n) i;
ALTER TABLE person ADD PRIMARY KEY (id);

-- shape: text-keys
CREATE TABLE person AS SELECT 'K-' || md5(i::text) AS code, 'Name' || i AS name FROM generate_series(1, :n) i;
CREATE TABLE visit AS SELECT i AS id, 'K-' || md5(i::text) AS code FROM generate_series(1, :n) i;
ALTER TABLE person ADD PRIMARY KEY (code);
ALTER TABLE visit ADD PRIMARY KEY (id), ADD FOREIGN KEY (code) REFERENCES person;

-- shape: all-masked
CREATE TABLE person AS SELECT left(md5(i::text), 16) AS code, 'Name' || i AS name, 'user' || i || '@mail.test' AS email,
  '+44 20 ' || (10000000 + i) AS phone, date '1950-01-01' + i % 20000 AS born, i % 900 || ' Mill Lane' AS street
FROM generate_series(1, :n) i;
ALTER TABLE person ADD PRIMARY KEY (code);

-- shape: large-values
CREATE TABLE person (id int PRIMARY KEY, name text, scan text);
ALTER TABLE person ALTER scan SET STORAGE EXTERNAL;
INSERT INTO person SELECT i, 'Name' || i, repeat(md5(i::text), 100000000 / 32) FROM generate_series(1, :n) i;

-- shape: schema
CREATE TEMPORARY TABLE everyone AS SELECT i AS id,
  (ARRAY['Maria', 'James', 'Sofia', 'Ahmed', 'Olga', 'Pierre', 'Anna'])[1 + i % 7]::varchar(40) AS first_name,
  (ARRAY['Smith', 'Garcia', 'Meyer', 'Rossi', 'Dubois'])[1 + i % 5]::varchar(40) AS last_name,
  ('user' || i || '@mail.test')::varchar(120) AS email, ('+44 20 ' || (70000000 + i))::varchar(20) AS phone,
  date '1950-01-01' + i % 20000 AS born, left(md5(i::text), 10)::varchar(10) AS reference,
  (ARRAY['open', 'paid', 'closed'])[1 + i % 3]::varchar(10) AS status, (i % 9973 / 100.0)::numeric(10, 2) AS amount, i % 13 AS quantity,
  timestamp '2020-01-01' + i * interval '7 minutes' AS created_at, ('Order ' || i || ' was shipped on time.')::varchar(200) AS remark
FROM generate_series(1, 100000) i;
CREATE INDEX ON everyone (id);
SELECT format('CREATE TABLE person_%s AS SELECT * FROM everyone WHERE id BETWEEN %s AND %2$s + 999;
  ALTER TABLE person_%1$s ADD PRIMARY KEY (id)', t, 1 + t * 997 % 99000)
FROM generate_series(0, :n - 1) t \gexec
