package io.maskwright.core.plan;

import io.maskwright.core.connector.Connector;
import io.maskwright.core.connector.Connectors;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.Job;
import io.maskwright.core.schema.ColumnType;
import io.maskwright.core.schema.ValueKind;

/** The kinds of a job's two databases. */
record Kinds(Connector source, Connector target) {
    static Kinds of(Job job) {
        Connector source = Connectors.of(job.connector().source());
        Endpoint target = job.connector().givenTarget();
        return new Kinds(source, target == null ? source : Connectors.of(target));
    }

    boolean differ() {
        return !source.equals(target);
    }

    /** Whether the target can make tables for rows of any kind. */
    boolean targetAdapts() {
        return target.typeFor(
                        new ColumnType("text", "text", ValueKind.TEXT, ColumnType.UNLIMITED, ColumnType.Trait.PLAIN))
                .isPresent();
    }

    void require(Findings findings) {
        if (differ() && !source.loadsIntoAnyKind() && !targetAdapts()) {
            findings.fail(
                    "Connections",
                    "The source is " + source.name() + " and the target is " + target.name()
                            + ". Choose a target of the source's kind, a SQLite file or a CSV folder.");
            findings.refuseIfFailed();
        }
    }

    /** A file's text has no type, so each of its values is checked on its way instead. */
    boolean carries(ColumnType from, ColumnType to, boolean masked) {
        return differ()
                ? source.loadsIntoAnyKind()
                        || target.carries(target.typeFor(from).orElseThrow(), to, masked)
                : source.carries(from, to, masked);
    }
}
