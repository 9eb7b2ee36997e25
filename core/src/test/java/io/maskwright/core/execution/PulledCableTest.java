package io.maskwright.core.execution;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.job.RunOptions;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.testing.Cable;
import io.maskwright.core.testing.DatabaseTest;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.TestJob;
import io.maskwright.core.testing.Workbench;
import io.maskwright.core.workspace.Status;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Drops every connection at seeded moments, from the login to the last commit. {@code -Dpulls=200} tries more of them. */
class PulledCableTest extends DatabaseTest {
    private static final int PULLS = Integer.getInteger("pulls", 2);
    private static final String CLUB = ClubTest.CLUB.replace("i < 6000", "i < 300");

    @ParameterizedTest
    @EnumSource
    void postgresqlEndsAsIfUninterrupted(Way way) throws IOException {
        pullAtSeededMoments(this::postgres, way);
    }

    @ParameterizedTest
    @EnumSource
    void mariadbEndsAsIfUninterrupted(Way way) throws IOException {
        pullAtSeededMoments(this::mariadb, way);
    }

    private void pullAtSeededMoments(Supplier<DatabaseUnderTest> databases, Way way) throws IOException {
        DatabaseUnderTest source = databases.get().load(CLUB);
        Supplier<DatabaseUnderTest> targets =
                () -> way == Way.IN_PLACE ? databases.get().load(CLUB) : databases.get();
        DatabaseUnderTest expected = targets.get();
        int requests = runUntilDone(source, expected, way, 0);
        List<String> structure = expected.structure();
        Random random = new Random(Long.getLong("seed", 1) + way.ordinal());
        for (int pull = 0; pull < PULLS; pull++) {
            int moment = 1 + (int) ((pull + random.nextDouble()) * requests / PULLS);
            DatabaseUnderTest target = targets.get();

            runUntilDone(source, target, way, moment);

            assertThat(target.digest())
                    .as("pulled at %d of %d", moment, requests)
                    .isEqualTo(expected.digest());
            assertThat(target.structure())
                    .as("pulled at %d of %d", moment, requests)
                    .isEqualTo(structure);
        }
    }

    /** Runs the job, and once more if that did not succeed. Returns the number of requests. */
    private int runUntilDone(DatabaseUnderTest source, DatabaseUnderTest target, Way way, int moment)
            throws IOException {
        try (Cable cable = new Cable(target, moment);
                Workbench own = new Workbench(folder)) {
            TestJob job = way.job(own, cable.to(source), cable.to(target), folder);
            if (!succeeds(own, job)) {
                own.succeed(job);
            }
            assertFreeOf(own.traces(), "Zorblat", "fault of its own");
            return cable.requests();
        }
    }

    private static boolean succeeds(Workbench own, TestJob job) {
        try {
            return own.run(job, RunOptions.DEFAULT).status() == Status.SUCCEEDED;
        } catch (MaskwrightException beforeAnyWrite) {
            return false;
        }
    }
}
