package io.maskwright.core.library;

import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.Restartability;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The places in which a job names a database. */
public final class JobEndpoints {
    private JobEndpoints() {}

    public static Stream<Endpoint> all(Job job) {
        return Stream.of(
                        job.connector().source(),
                        job.connector().givenTarget(),
                        job.restartability().dataSource())
                .filter(Objects::nonNull);
    }

    static Job replace(Job job, Endpoint old, Endpoint replacement) {
        Job replaced = map(job, endpoint -> endpoint.equals(old) ? replacement : endpoint);
        return job.movedTo(replaced.connector()).withRestartability(replaced.restartability());
    }

    static Job map(Job job, UnaryOperator<Endpoint> change) {

        Restartability store = job.restartability();
        return job.withConnector(job.connector().map((side, endpoint) -> change.apply(endpoint)))
                .withRestartability(new Restartability(
                        store.enabled(),
                        store.dataSource() == null ? null : change.apply(store.dataSource()),
                        store.schemaName(),
                        store.tableName()));
    }
}
