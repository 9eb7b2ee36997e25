"""Throwaway databases on loopback, each with the CRM workload and its own unmasked dump and restore."""

import getpass
import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

from harness import HERE, require, until
from jobs import CRM_MASKS

LARGE_VALUE = 20_000_000


def sh(*command, script=None, user=None):
    done = subprocess.run([str(word) for word in command], input=script, text=True, user=user, cwd="/", capture_output=True)
    require(done.returncode == 0, f"{command[0]}: {done.stderr[-2000:]}")
    return done.stdout


@contextmanager
def throwaway(kind, folder):
    server = kind(folder)
    try:
        server.start()
        yield server
    finally:
        server.stop()


class Postgres:
    baseline = "unmasked `pg_dump -j2`, `pg_restore -j2` and `ANALYZE`"

    def __init__(self, folder, locks=1024):
        """pg_dump locks every table at once, and by default PostgreSQL has room for 64 locks a connection."""
        self.folder, self.locks = folder, locks
        self.owner = "postgres" if os.geteuid() == 0 else None
        self.port = free_port()
        self.login = ["-h", "127.0.0.1", "-p", self.port, "-U", "steward"]

    def start(self):
        data = self.folder / "data"
        if self.owner:
            shutil.chown(self.folder, self.owner)
        sh("initdb", "-D", data, "-U", "steward", "-A", "trust", "-E", "UTF8", "--locale=C.UTF-8", user=self.owner)
        sh("pg_ctl", "-D", data, "-l", self.folder / "log", "-w", "start", "-o",
           f"-h 127.0.0.1 -p {self.port} -k {self.folder} -c shared_buffers=1GB -c max_wal_size=4GB"
           f" -c max_locks_per_transaction={self.locks}", user=self.owner)

    def sql(self, name, script):
        return sh("psql", *self.login, "-XqAt", "-v", "ON_ERROR_STOP=1", name, script="SET client_min_messages = error;\n" + script)

    @contextmanager
    def setting_up(self):
        """Nothing waits for the disk within the block, and all is on the disk after it."""
        self.sql("postgres", "ALTER SYSTEM SET fsync = off; SELECT pg_reload_conf()")
        yield
        self.sql("postgres", "CHECKPOINT; ALTER SYSTEM RESET fsync; SELECT pg_reload_conf()")
        os.sync()

    def renew(self, name, like=None):
        self.sql("postgres", f"DROP DATABASE IF EXISTS {name} (FORCE); CREATE DATABASE {name} TEMPLATE {like or 'template1'}; CHECKPOINT;")

    def url(self, name, port=None):
        return f"jdbc:postgresql://127.0.0.1:{port or self.port}/{name}?user=steward"

    def fill(self, name, customers):
        self.renew(name)
        self.sql(name, f"\\set customers {customers}\n" + (HERE / "crm.postgresql.sql").read_text())

    def fill_large(self, name):
        self.renew(name)
        self.sql(name, "CREATE TABLE document AS SELECT i, repeat(md5(i::text), %d / 32) AS body, repeat('kept ', 1000) AS kept"
                       " FROM generate_series(1, 40) i" % LARGE_VALUE)

    def dump_and_restore(self, source, target, source_port=None):
        dump = self.folder / "dump"
        try:
            sh("pg_dump", *self.login, "-p", source_port or self.port, "-Fd", "-j2", "-Z0", "-f", dump, source)
            sh("pg_restore", *self.login, "-j2", "-d", target, dump)
        finally:
            shutil.rmtree(dump, ignore_errors=True)
        self.sql(target, "SELECT 'ANALYZE ' || string_agg(tablename, ', ') FROM pg_tables WHERE schemaname = 'public' \\gexec")

    def stop(self):
        if (self.folder / "data/postmaster.pid").exists():
            sh("pg_ctl", "-D", self.folder / "data", "-m", "immediate", "stop", user=self.owner)


class Files:
    """A database that needs no server."""

    def __init__(self, folder):
        self.folder = folder

    def start(self):
        pass

    def stop(self):
        pass


class Sqlite(Files):
    baseline = "unmasked `.dump` into `sqlite3`"

    def renew(self, name, like=None):
        (self.folder / name).unlink(missing_ok=True)
        if like:
            shutil.copy(self.folder / like, self.folder / name)
        os.sync()

    def url(self, name):
        return f"jdbc:sqlite:{self.folder / name}"

    def fill(self, name, customers):
        sh("sqlite3", self.folder / name, script=f"CREATE TABLE scale AS SELECT {customers} AS customers;\n"
           + (HERE / "crm.sqlite.sql").read_text())

    def fill_large(self, name):
        sh("sqlite3", self.folder / name, "CREATE TABLE document AS SELECT value AS i, hex(randomblob(%d / 2)) AS body,"
           " hex(zeroblob(2500)) AS kept FROM generate_series(1, 40)" % LARGE_VALUE)

    def dump_and_restore(self, source, target):
        sh("bash", "-o", "pipefail", "-c", 'sqlite3 "$0" .dump | sqlite3 "$1"', self.folder / source, self.folder / target)


class MariaDb:
    baseline = "unmasked `mariadb-dump` into `mariadb`, and `ANALYZE`"

    def __init__(self, folder):
        self.folder = folder
        self.port = free_port()
        self.login = ["--no-defaults", "-h127.0.0.1", f"-P{self.port}", "-uroot", "--default-character-set=utf8mb4"]
        self.server = None

    def start(self):
        folder = self.folder
        place = ["--no-defaults", f"--datadir={folder / 'data'}", f"--user={getpass.getuser()}"]
        sh("mariadb-install-db", *place, "--auth-root-authentication-method=normal")
        self.server = subprocess.Popen(["mariadbd", *place, f"--port={self.port}", "--bind-address=127.0.0.1",
                                        f"--socket={folder / 'socket'}", "--innodb-buffer-pool-size=1G"], stderr=subprocess.DEVNULL)
        until(lambda: (folder / "socket").exists() or self.server.poll() is not None)

    def sql(self, name, script):
        sh("mariadb", *self.login, "--local-infile", name, script=script)

    def renew(self, name, like=None):
        self.sql("mysql", f"DROP DATABASE IF EXISTS {name}; CREATE DATABASE {name} CHARACTER SET utf8mb4;")
        if like:
            self.dump_and_restore(like, name)

    def url(self, name):
        return f"jdbc:mariadb://127.0.0.1:{self.port}/{name}?user=root"

    def fill(self, name, customers):
        self.renew(name)
        self.sql(name, (HERE / "crm.mariadb.sql").read_text())
        for table, rows in exported(self.folder, name, customers, "-ascii", "-nullvalue", "\\N"):
            self.sql(name, f"LOAD DATA LOCAL INFILE '{rows}' INTO TABLE {table} FIELDS TERMINATED BY 0x1f LINES TERMINATED BY 0x1e;"
                           f" ANALYZE TABLE {table};")

    def fill_large(self, name):
        self.renew(name)
        self.sql("mysql", "SET GLOBAL max_allowed_packet = 268435456")
        self.sql(name, "CREATE TABLE document (i int PRIMARY KEY, body longtext, kept text) SELECT seq AS i,"
                       " repeat(md5(seq), %d DIV 32) AS body, repeat('kept ', 1000) AS kept FROM seq_1_to_40" % LARGE_VALUE)

    def dump_and_restore(self, source, target):
        login = " ".join(self.login)
        sh("bash", "-o", "pipefail", "-c", f"mariadb-dump {login} --single-transaction {source} | mariadb {login} {target}")
        self.sql(target, "ANALYZE TABLE customer, purchase")

    def stop(self):
        if self.server:
            self.server.kill()
            self.server.wait()


class Csv(Files):
    baseline = "unmasked `cp -r` and `sync`"

    def renew(self, name, like=None):
        shutil.rmtree(self.folder / name, ignore_errors=True)
        os.sync()

    def url(self, name):
        return f"jdbc:csv:{self.folder / name}"

    def fill(self, name, customers):
        (self.folder / name).mkdir()
        for table, rows in exported(self.folder, name, customers, "-csv", "-header"):
            rows.rename(self.folder / name / f"{table}.csv")

    def dump_and_restore(self, source, target):
        sh("cp", "-r", self.folder / source, self.folder / target)
        os.sync()


SERVERS = {"postgresql": Postgres, "sqlite": Sqlite, "mariadb": MariaDb, "csv": Csv}


def exported(folder, name, customers, *options):
    """The workload's tables as text files, made through SQLite."""
    Sqlite(folder).fill(f"{name}.sqlite", customers)
    for table in CRM_MASKS:
        rows = folder / f"{name}.{table}"
        with rows.open("w") as out:
            subprocess.run(["sqlite3", *options, folder / f"{name}.sqlite", f"SELECT * FROM {table}"], stdout=out, check=True)
        yield table, rows


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]
