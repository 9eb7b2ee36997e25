package io.maskwright.app.api.resources;

import static java.util.stream.Collectors.joining;

import io.maskwright.app.api.http.ApiError;
import io.maskwright.core.job.Job;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** What is built on connectors and mounts, and must follow them. */
interface Dependents {
    /** The ids of the data sets that pass the test. */
    List<Long> dataSets(Predicate<DataSetResource.Stored> uses);

    /** Changes the jobs of those data sets, in their files. */
    void rewriteJobs(List<Long> dataSets, UnaryOperator<Job> change);

    /** Throws an {@link ApiError} while a job of those data sets is running. */
    void requireIdle(List<Long> dataSets);

    static void refuseDeleting(String subject, String noun, List<Long> users) {
        if (!users.isEmpty()) {
            throw ApiError.conflict(subject + " is used by " + noun + " "
                    + users.stream().limit(20).map(String::valueOf).collect(joining(", ")) + ". Change or delete "
                    + (users.size() == 1 ? "that" : "those") + " first.");
        }
    }
}
