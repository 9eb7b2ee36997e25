package io.maskwright.core.report;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.maskwright.core.job.Approval;
import io.maskwright.core.job.Job;
import io.maskwright.core.problem.Counted;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.verification.Proofs;
import io.maskwright.core.verification.Receipt;
import io.maskwright.core.verification.Verification;
import io.maskwright.core.workspace.AuditLog;
import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Progress;
import io.maskwright.core.workspace.Request;
import io.maskwright.core.workspace.Status;
import io.maskwright.core.workspace.Workspace;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the report's template shows. It escapes every text. */
record ReportPage(
        long id,
        String job,
        String made,
        Verdict verdict,
        List<Fact> facts,
        @Nullable Checked verification,
        List<Attempt> attempts,
        List<ReportTable> tables,
        String leftAlone,
        List<Event> events,
        String eventsLeftOut) {

    private static final int MOST_EVENTS = 200;

    /** The tone is a class of the style sheet. */
    record Verdict(String tone, String title, String text) {}

    record Fact(String name, String value, boolean code) {
        Fact(String name, String value) {
            this(name, value, false);
        }
    }

    record Checked(List<Fact> facts, List<Line> lines, List<String> earlier) {}

    record Line(String tone, String label, String text) {}

    record Attempt(int number, String status, String start, String end, String by, String error) {}

    record Event(String time, String by, String action, String detail) {}

    static final class Maker {
        private final Execution execution;
        private final Job job;
        private final Optional<Receipt> receipt;
        private final Optional<Verification> latest;
        private final List<Verification> verifications;
        private final String keyFingerprint;
        private final List<AuditLog.Event> events;

        Maker(Workspace workspace, long id) {
            Proofs proofs = new Proofs(workspace.archive());
            Request request = workspace.executions().request(id);
            this.execution = workspace.executions().get(id);
            this.job = request.job().with(request.options());
            this.receipt = proofs.receipt(execution);
            this.latest = proofs.latest(execution);
            this.verifications = proofs.all(id);
            this.keyFingerprint =
                    receipt.map(Receipt::keyFingerprint).orElse(requireNonNullElse(job.keyFingerprint(), ""));
            this.events = workspace.audit().events(id, job.name(), keyFingerprint);
        }

        ReportPage page() {
            return new ReportPage(
                    execution.id(),
                    job.name(),
                    ReportText.time(Instant.now()),
                    verdict(),
                    facts(),
                    latest.map(this::checked).orElse(null),
                    execution.attempts().stream().map(this::attempt).toList(),
                    ReportTable.of(job, execution, receipt, latest),
                    receipt.stream()
                            .flatMap(found -> found.leftAlone().stream())
                            .distinct()
                            .map(TableName::toString)
                            .collect(joining(", ")),
                    events.stream()
                            .skip(Math.max(0, events.size() - MOST_EVENTS))
                            .map(event -> new Event(
                                    ReportText.time(event.time()),
                                    event.by(),
                                    ReportText.of(event.action()),
                                    event.detail()))
                            .toList(),
                    events.size() > MOST_EVENTS ? Counted.of(events.size() - MOST_EVENTS, "earlier event") : "");
        }

        private Verdict verdict() {
            if (latest.filter(found -> found.outcome() == Verification.Outcome.FAILED)
                    .isPresent()) {
                return new Verdict(
                        "bad", "Verification failed", latest.get().headline() + " Do not release this target.");
            }
            if (execution.status() != Status.SUCCEEDED) {
                return new Verdict(
                        "bad",
                        "Not finished",
                        "The execution "
                                + (execution.status().active() ? "is still running." : "stopped before it was done."));
            }
            return latest.map(found -> new Verdict(
                            found.outcome() == Verification.Outcome.PASSED
                                            && found.warnings().isEmpty()
                                    ? "good"
                                    : "doubt",
                            (found.outcome() == Verification.Outcome.PASSED ? "Verified" : "Verified in part")
                                    + (found.warnings().isEmpty()
                                            ? ""
                                            : ", with "
                                                    + Counted.of(
                                                            found.warnings().size(), "warning")),
                            found.headline()))
                    .orElse(
                            new Verdict(
                                    "doubt",
                                    "Not verified",
                                    "The run succeeded and passed its own checks, but its target has not been compared with the source."));
        }

        private List<Fact> facts() {
            List<Fact> facts = new ArrayList<>(List.of(
                    new Fact("Status", ReportText.of(execution.status())),
                    new Fact("Source", ReportText.of(job.connector().source()), true),
                    new Fact(
                            "Target",
                            job.inPlace()
                                    ? "The source itself, masked in place"
                                    : ReportText.of(job.connector().target()),
                            !job.inPlace()),
                    new Fact("Approved by", approval()),
                    new Fact(
                            "Run by",
                            ReportText.orUnknown(
                                    runs().map(AuditLog.Event::by).distinct().collect(joining(", ")))),
                    new Fact("Started", ReportText.time(execution.createTime())),
                    new Fact("Ended", ReportText.time(execution.endTime())),
                    new Fact(
                            "Loaded",
                            Counted.of(
                                            execution.progress().tables().stream()
                                                    .mapToLong(Progress.TableRows::loadedRows)
                                                    .sum(),
                                            "row")
                                    + " in "
                                    + Counted.of(execution.progress().tables().size(), "table")),
                    new Fact(
                            "Put back after the load",
                            execution.progress().postLoad().stream()
                                    .map(objects ->
                                            objects.type() + " " + objects.processed() + " of " + objects.total())
                                    .collect(joining(", "))),
                    new Fact("Subset", job.subset().stream().map(ReportText::of).collect(joining("; "))),
                    new Fact("Staged in", job.mount() == null ? "" : job.mount().path(), true),
                    new Fact(
                            "Other engines",
                            job.engines().isEmpty()
                                    ? ""
                                    : Counted.number(job.engines().size())),
                    new Fact(
                            "The job's own SQL",
                            job.afterSql().isEmpty()
                                    ? ""
                                    : Counted.of(job.afterSql().size(), "statement") + ", run on the finished target"),
                    new Fact("Inventory fingerprint", Approval.fingerprintOf(job), true),
                    new Fact("Key fingerprint", ReportText.orUnknown(keyFingerprint), true)));
            facts.removeIf(fact -> fact.value().isEmpty());
            return facts;
        }

        private String approval() {
            Approval approval = job.approval();
            if (approval == null) {
                return "Nobody";
            }
            String given = approval.by() + ", " + ReportText.time(approval.at());
            return Approval.stateOf(job) == Approval.State.APPROVED
                    ? given
                    : "Nobody: the inventory was edited after its approval by " + given;
        }

        private Stream<AuditLog.Event> runs() {
            return events.stream().filter(event -> event.action() == AuditLog.Action.RUN);
        }

        /** An attempt that the run began by itself belongs to whoever started the one before. */
        private Attempt attempt(Execution.Attempt attempt) {
            Instant end = requireNonNullElse(attempt.endTime(), Instant.MAX);
            return new Attempt(
                    attempt.number(),
                    ReportText.of(attempt.status()),
                    ReportText.time(attempt.startTime()),
                    ReportText.time(attempt.endTime()),
                    runs().filter(event -> !event.time().isAfter(end))
                            .map(AuditLog.Event::by)
                            .reduce("", (first, last) -> last),
                    ReportText.error(requireNonNullElse(attempt.error(), "")));
        }

        private Checked checked(Verification found) {
            Verification.Coverage coverage = found.coverage();
            long compared = found.tables().stream()
                    .filter(table -> table.notComparable() == null)
                    .count();
            List<Fact> facts = List.of(
                    new Fact(
                            "Verified by",
                            found.by() + ", " + ReportText.time(found.start())
                                    + (found.underRunSnapshot() ? ", under the run's own snapshot of the source" : "")),
                    new Fact(
                            "Compared with the source",
                            compared + " of " + Counted.of(found.tables().size(), "table")),
                    new Fact(
                            "Searched for in kept columns",
                            "The distinctive ones among " + Counted.of(coverage.searchedValues(), "masked value")),
                    new Fact("Looked at by discovery", Counted.of(coverage.profiledColumns(), "kept column")),
                    new Fact("Checked for orphans", Counted.of(coverage.references(), "reference")),
                    new Fact("Constraints, indexes, triggers", Counted.number(coverage.objects()) + " looked for"));
            List<Line> lines = Stream.of(
                            found.faults().stream().map(fault -> new Line("bad", "Fault", fault.message())),
                            found.notComparable().stream()
                                    .map(reason -> new Line("doubt", "Note", ReportText.error(reason))),
                            found.warnings().stream().map(warning -> new Line("doubt", "Warning", warning.message())))
                    .flatMap(part -> part)
                    .toList();
            return new Checked(
                    facts,
                    lines,
                    verifications.subList(0, verifications.size() - 1).stream()
                            .map(earlier -> ReportText.time(earlier.start()) + ", by " + earlier.by() + ": "
                                    + earlier.headline())
                            .toList());
        }
    }
}
