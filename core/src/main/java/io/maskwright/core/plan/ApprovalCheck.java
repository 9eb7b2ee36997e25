package io.maskwright.core.plan;

import io.maskwright.core.job.Approval;
import io.maskwright.core.job.Job;
import io.maskwright.core.problem.Advice;

/** Checks that a job which needs a signature has one, under the inventory as it now stands. */
final class ApprovalCheck {
    private static final String CHECK = "Approval";
    private static final String FIX = " Review it, then " + Advice.APPROVE;

    private ApprovalCheck() {}

    static void check(Job job, Findings findings) {
        Approval approval = job.approval();
        if (approval == null) {
            if (job.requireApproval()) {
                findings.fail(
                        CHECK,
                        "The job requires approval, and nobody has approved its inventory." + FIX,
                        Advice.APPROVE);
            }
            return;
        }
        String signature = approval.by() + " approved it at " + approval.at() + ".";
        String edited = "The approval is void: the inventory has been edited since " + signature + FIX;
        if (Approval.stateOf(job) == Approval.State.APPROVED) {
            findings.passUnlessFailed(CHECK, "The inventory is unchanged since " + signature);
        } else if (job.requireApproval()) {
            findings.fail(CHECK, edited, Advice.APPROVE);
        } else {
            findings.warn(CHECK, edited);
        }
    }
}
