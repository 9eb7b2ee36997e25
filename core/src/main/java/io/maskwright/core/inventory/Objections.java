package io.maskwright.core.inventory;

import io.maskwright.core.problem.Finding;
import io.maskwright.core.problem.Refusal;
import java.util.ArrayList;
import java.util.List;

/** Collects what speaks against a change to the inventory, so that one refusal names all of it. */
final class Objections {
    private static final int SHOWN = 50;

    private final List<Finding> findings = new ArrayList<>();
    private int count;

    void add(String message) {
        if (++count <= SHOWN) {
            findings.add(Finding.failure(Inventory.CHECK, message));
        }
    }

    void refuseIfAny() {
        if (count > SHOWN) {
            findings.add(Finding.failure(Inventory.CHECK, "And " + (count - SHOWN) + " more."));
        }
        if (count > 0) {
            throw new Refusal(findings);
        }
    }
}
