package io.maskwright.core.job;

import io.maskwright.core.problem.Finding;
import io.maskwright.core.problem.Refusal;
import java.util.ArrayList;
import java.util.List;

/** Collects what is wrong with a job file, so that one refusal names all of it. */
final class Problems {
    static final String CHECK = "Job file";
    private static final String JOB_FILE = "The job file";

    private final List<Finding> findings = new ArrayList<>();

    private final String subject;

    Problems() {
        this(JOB_FILE);
    }

    /** For another kind of file, which then is named with each problem. */
    Problems(String subject) {
        this.subject = subject;
    }

    /** The file, as the start of a sentence. */
    String subject() {
        return subject;
    }

    boolean ofJob() {
        return subject.equals(JOB_FILE);
    }

    boolean ofFile() {
        return !subject.equals(JsonBody.SUBJECT);
    }

    static String path(String parent, String field) {
        return parent.isEmpty() ? field : parent + "." + field;
    }

    static String path(String parent, int index) {
        return parent + "[" + index + "]";
    }

    void add(String path, String message) {
        findings.add(Finding.failure(CHECK, (ofJob() ? "" : subject + ": ") + path + ": " + message));
    }

    void refuseIfAny() {
        if (!findings.isEmpty()) {
            throw new Refusal(findings);
        }
    }
}
