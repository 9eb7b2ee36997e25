package io.maskwright.core.verification;

import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.connector.Connectors;
import io.maskwright.core.job.Job;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.plan.Plan;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.schema.TableName;
import java.nio.file.Path;
import java.util.Map;

/**
 * What a verification is about.
 *
 * @param job as it ran
 * @param workspace holds the user's domains, and the working file of a large verification
 * @param rewritten the tables that later executions have written, each with the number of one
 */
public record Subject(
        long executionId,
        String by,
        Job job,
        Evidence evidence,
        MaskingKey key,
        Path workspace,
        Map<String, Long> rewritten,
        Cancellation cancellation) {

    Plan plan() {
        return evidence.plan();
    }

    boolean intoFiles() {
        return Connectors.of(job.connector().target()).rewritesTables();
    }

    /** Whether the job's own SQL may have changed any table. */
    boolean edited() {
        return !job.afterSql().isEmpty();
    }

    boolean rewritten(TableName table) {
        return rewritten.containsKey(table.toString());
    }

    HashSpill spill() {
        return new HashSpill(workspace, cancellation);
    }

    /** Lets through what is no failure of the database that was being read. */
    void rethrowIfOwn(MaskwrightException failure) {
        cancellation.check();
        if (failure instanceof HashSpill.NoRoom) {
            throw failure;
        }
    }
}
