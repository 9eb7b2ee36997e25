package io.maskwright.core.execution;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.execution.Moment.Stage;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.testing.Cable;
import io.maskwright.core.testing.DatabaseTest;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.MariaServer;
import io.maskwright.core.testing.PostgresServer;
import io.maskwright.core.testing.Programs;
import io.maskwright.core.testing.Server;
import io.maskwright.core.testing.SqliteDatabaseUnderTest;
import io.maskwright.core.testing.TestJob;
import io.maskwright.core.testing.Workbench;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletionException;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Kills the process, kills the server or fills the disk at each stage of a run. One restart must then end with the
 * target of an uninterrupted run. {@code -Dfaults} is a pattern that chooses among the cases, and {@code -DsmallDisk}
 * names a folder on a file system that may be filled.
 */
class FaultsTest extends DatabaseTest {
    private static final Pattern CHOSEN = Pattern.compile(
            System.getProperty("faults", "KILL (MARIADB DIRECT KEYS|CSV STAGED LOAD)|CRASH MARIADB DIRECT LOAD"));
    private static final Optional<Path> SMALL_DISK =
            Optional.ofNullable(System.getProperty("smallDisk")).map(Path::of);
    private static final long SPARE_BYTES = 8 << 20;
    private static final long SEED = Long.getLong("seed", 1);
    private static final Map<Kind, Server> OWN_SERVERS = new EnumMap<>(Kind.class);
    private static final Map<Server, String> SOURCES = new HashMap<>();
    private static final Map<List<Enum<?>>, Object> UNINTERRUPTED = new HashMap<>();

    enum Fault {
        KILL,
        CRASH,
        FULL_DISK
    }

    enum Kind {
        POSTGRESQL,
        MARIADB,
        SQLITE,
        CSV;

        boolean server() {
            return this == POSTGRESQL || this == MARIADB;
        }
    }

    record Case(Fault fault, Kind kind, Way way, Stage stage) {
        boolean possible() {
            return (fault != Fault.CRASH || kind.server())
                    && (fault != Fault.FULL_DISK || SMALL_DISK.isPresent())
                    && (way != Way.IN_PLACE || kind != Kind.CSV)
                    && (stage != Stage.STAGING || way != Way.DIRECT)
                    && (stage != Stage.STATISTICS || kind.server());
        }

        @Override
        public String toString() {
            return fault + " " + kind + " " + way + " " + stage;
        }
    }

    /** Runs a job as the process to be killed, and prints its activities. */
    static final class Victim {
        private Victim() {}

        public static void main(String[] job) {
            Run run = Maskwright.open(System.getenv()).run(Path.of(job[0]), RunOptions.DEFAULT);
            Moment.watch(run, () -> run.execute(message -> {}), System.out::println);
        }
    }

    private final List<Cable> cables = new ArrayList<>();
    private Case tried;
    private Path disk;
    private Moment moment;

    static Stream<Case> cases() {
        return Stream.of(Fault.values())
                .flatMap(fault -> Stream.of(Kind.values())
                        .flatMap(kind -> Stream.of(Way.values())
                                .flatMap(way ->
                                        Stream.of(Stage.values()).map(stage -> new Case(fault, kind, way, stage)))))
                .filter(one -> one.possible() && CHOSEN.matcher(one.toString()).find());
    }

    @AfterEach
    void tidy() throws IOException {
        for (Cable cable : cables) {
            cable.close();
        }
        Programs.run("", List.of("rm", "-rf", disk.toString()));
    }

    @AfterAll
    static void stopServers() {
        OWN_SERVERS.values().forEach(Server::close);
    }

    @ParameterizedTest
    @MethodSource("cases")
    void oneRestartEndsAsIfUninterrupted(Case one) throws IOException {
        tried = one;
        disk = Files.createTempDirectory(SMALL_DISK.orElse(folder), "disk");
        String source = source();
        List<Enum<?>> job = List.of(one.kind(), one.way());
        if (!UNINTERRUPTED.containsKey(job)) {
            Copy expected = new Copy(source);
            workbench.succeed(expected.job);
            UNINTERRUPTED.put(job, expected.state());
        }
        Copy copy = new Copy(source);

        String said = switch (one.fault()) {
            case KILL -> kill(copy.job);
            case CRASH -> crash(copy.job);
            case FULL_DISK -> fillDisk(copy);
        };

        System.out.println(one + ", " + moment + ": " + said.replace('\n', ' '));
        workbench.succeed(copy.job, Workbench.mode(RunOptions.Mode.CONTINUE));
        assertThat(copy.state()).as("%s %s", moment, workbench.said()).isEqualTo(UNINTERRUPTED.get(job));
        assertFreeOf(workbench.traces(), "Zorblat", "fault of its own");
    }

    /** A fresh target, and the job that fills it. */
    private final class Copy {
        private final Path files = disk.resolve("files" + cables.size() + UNINTERRUPTED.size());
        private final DatabaseUnderTest database;
        private final TestJob job;

        Copy(String source) throws IOException {
            database = tried.kind().server() ? server().database() : new SqliteDatabaseUnderTest(disk);
            if (tried.way() == Way.IN_PLACE) {
                database.load(ClubTest.CLUB);
            }
            String target = tried.kind() == Kind.CSV ? files + "/" : database.url();
            if (tried.kind().server()) {
                cables.add(new Cable(
                        database, 0, request -> Optional.ofNullable(moment).ifPresent(set -> set.request(request))));
                target = cables.get(cables.size() - 1).to(database);
            }
            job = tried.way().job(workbench, source, target, disk);
            if (tried.kind() != Kind.CSV) {
                // It shows if it runs twice, or not at all.
                job.set("after_sql: ['UPDATE visit SET id = id + 10000 WHERE number > 0']");
            }
        }

        Object state() {
            return tried.kind() == Kind.CSV
                    ? Stream.of("member.csv", "visit.csv", "")
                            .map(name -> Workbench.filesIn(
                                            files,
                                            file -> name.isEmpty()
                                                    ? !file.toString().endsWith(".csv")
                                                    : file.endsWith(name))
                                    .hashCode())
                            .toList()
                    : List.of(database.digest(), database.structure());
        }
    }

    private String source() {
        if (tried.way() == Way.IN_PLACE) {
            return "";
        }
        if (tried.kind().server()) {
            return SOURCES.computeIfAbsent(
                    server(), server -> server.database().load(ClubTest.CLUB).url());
        }
        String url = sqlite().load(ClubTest.CLUB).url();
        if (tried.kind() != Kind.CSV) {
            return url;
        }
        String files = folder.resolve("source") + "/";
        workbench.succeed(workbench.job(url, files));
        return files;
    }

    private Server server() {
        boolean postgres = tried.kind() == Kind.POSTGRESQL;
        if (tried.fault() == Fault.KILL) {
            return postgres ? PostgresServer.shared() : MariaServer.shared();
        }
        Path parent = SMALL_DISK.orElse(Server.TEMPORARY);
        return OWN_SERVERS.computeIfAbsent(
                tried.kind(), kind -> postgres ? PostgresServer.create(parent) : new MariaServer(parent));
    }

    private String kill(TestJob job) throws IOException {
        ProcessBuilder builder =
                Programs.java(Victim.class, folder, job.file().toString()).redirectErrorStream(true);
        builder.environment()
                .put(
                        "MASKWRIGHT_HOME",
                        workbench.services().workspace().folder().toString());
        builder.environment().put("MASKWRIGHT_KEY", Workbench.KEY);
        Process victim = builder.start();
        strikeWith(victim.toHandle()::destroyForcibly);
        List<String> activities =
                victim.inputReader().lines().peek(moment::activity).toList();
        assertThat(victim.onExit().join().exitValue()).as("%s", activities).isIn(0, 128 + 9);
        return "killed in " + activities.get(activities.size() - 1);
    }

    private String crash(TestJob job) {
        strikeWith(() -> {
            server().kill();
            server().start();
        });
        String error = errorOf(job);
        assertThat(error).containsPattern("^$|connection|Cannot reach");
        return error;
    }

    private String fillDisk(Copy copy) throws IOException {
        Path filler = disk.resolve("filler");
        // With little left to fill, the fault comes when it should.
        fill(filler);
        try (FileChannel file = FileChannel.open(filler, StandardOpenOption.WRITE)) {
            file.truncate(Math.max(0, file.size() - SPARE_BYTES));
        }
        strikeWith(() -> fill(filler));
        String error = errorOf(copy.job);
        Files.delete(filler);
        // A server that could not write its log has stopped, and only its own log says why.
        boolean stopped = tried.kind().server() && !answers(copy.database);
        if (stopped) {
            server().kill();
            server().start();
        }
        assertThat(error).containsPattern("^$|disk|space" + (stopped ? "|connection|Cannot reach" : ""));
        return (stopped ? "the server stopped. " : "") + error;
    }

    private static boolean answers(DatabaseUnderTest database) {
        try (Connection connection = database.connect()) {
            return connection.isValid(0);
        } catch (SQLException down) {
            return false;
        }
    }

    private static void fill(Path filler) {
        try (OutputStream out = Files.newOutputStream(filler, StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
            for (byte[] block = new byte[1 << 20]; ; ) {
                out.write(block);
            }
        } catch (IOException full) {
            assertThat(filler.toFile().getUsableSpace()).isLessThan(1 << 20);
        }
    }

    private void strikeWith(Runnable fault) {
        moment = new Moment(
                tried.stage(),
                tried.kind().server(),
                new Random(SEED * 7919 + tried.toString().hashCode()),
                fault);
    }

    /** Empty if the run got over the fault by itself. */
    private String errorOf(TestJob job) {
        Run run = workbench.services().run(job.file(), RunOptions.DEFAULT);
        try {
            return requireNonNullElse(
                    Moment.watch(run, () -> workbench.execute(run), moment::activity)
                            .error(),
                    "");
        } catch (CompletionException beforeAnyWrite) {
            assertThat(beforeAnyWrite).hasCauseInstanceOf(MaskwrightException.class);
            return beforeAnyWrite.getCause().getMessage();
        }
    }
}
