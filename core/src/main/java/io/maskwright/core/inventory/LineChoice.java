package io.maskwright.core.inventory;

import io.maskwright.core.job.Decision;
import io.maskwright.core.masking.Algorithm;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.problem.UsageException;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads what one line of a spreadsheet asks for its column. A heading that the sheet lacks leaves its part as it is. */
record LineChoice(SheetLine line, InventoryRow row) {
    /** Throws a {@link UsageException} that names the cause. */
    Choice choice() {
        Decision decision = decision();
        Mask mask = mask();
        String reason = unedited(Heading.REASON) ? row.reason() : line.text(Heading.REASON);
        if (decision.copiesInClear()
                && !line.text(Heading.ALGORITHM).isEmpty()
                && (decision == Decision.NOTHING_FOUND || reason == null || reason.isBlank())) {
            throw fault(
                    "has an algorithm, but its decision copies it in clear. Write \"confirmed\" to mask it, or \"kept\" with a reason, or empty the algorithm.");
        }
        if (decision != Decision.UNDECIDED
                && row.decision() == Decision.UNDECIDED
                && row.changed()
                && line.has(Heading.CHANGED)
                && line.text(Heading.CHANGED).isEmpty()) {
            throw fault("was reopened after this file was exported (changed: " + Heading.CHANGED.cell(row)
                    + "). Export again, or write \"" + Heading.CHANGED.cell(row)
                    + "\" under \"changed\" to decide it here.");
        }
        String domain = line.text(Heading.DOMAIN);
        return new Choice(
                row.column(),
                decision,
                mask,
                reason,
                domain.isEmpty() || domain.equalsIgnoreCase(Heading.DOMAIN.cell(row)) ? null : domain);
    }

    /** Whether the line says anything else than the inventory does. */
    boolean edits(Choice choice) {
        Mask mask = choice.decision().copiesInClear() ? null : choice.mask();
        return choice.decision() != row.decision()
                || choice.domain() != null
                || !Objects.equals(mask, row.mask())
                || (mask == null && !unedited(Heading.REASON));
    }

    private Decision decision() {
        return switch (Heading.folded(line.text(Heading.DECISION))) {
            case "proposed" -> Decision.PROPOSED;
            case "confirmed", "confirm", "masked", "mask" -> Decision.CONFIRMED;
            case "kept", "keep" -> Decision.KEPT;
            case "nothingfound" -> Decision.NOTHING_FOUND;
            case "undecided" -> Decision.UNDECIDED;
            default ->
                throw fault("has the decision \"" + line.text(Heading.DECISION)
                        + "\". Write proposed, confirmed, kept, nothing found or undecided.");
        };
    }

    private @Nullable Mask mask() {
        Mask mask = algorithm();
        try {
            return mask == null
                    ? null
                    : mask.with(OptionCells.read(
                            cell(Heading.ON_NON_CONFORMANT),
                            cell(Heading.ALGORITHM_FIELD_NAME),
                            cell(Heading.ALGORITHM_GROUP_NO)));
        } catch (UsageException invalid) {
            throw fault(String.valueOf(invalid.getMessage()));
        }
    }

    private @Nullable Mask algorithm() {
        String typed = cell(Heading.ALGORITHM);
        boolean sameAlgorithm = typed.equalsIgnoreCase(Heading.ALGORITHM.cell(row));
        if (sameAlgorithm && Stream.of(Heading.PARAMETERS, Heading.DATE_FORMAT).allMatch(this::unedited)) {
            return row.mask();
        }
        if (typed.isEmpty()) {
            return null;
        }
        String algorithm = Algorithms.all().stream()
                .map(Algorithm::name)
                .filter(name -> Heading.folded(name).equals(Heading.folded(typed)))
                .findFirst()
                .orElse(typed);
        String format = sameAlgorithm ? cell(Heading.DATE_FORMAT) : line.text(Heading.DATE_FORMAT);
        return new Mask(
                algorithm,
                parameters(sameAlgorithm ? cell(Heading.PARAMETERS) : line.text(Heading.PARAMETERS)),
                format.isEmpty() ? null : format);
    }

    private Map<String, String> parameters(String text) {
        return ParameterText.read(text)
                .orElseThrow(
                        () -> fault(
                                "has the parameters \"" + text
                                        + "\". Write each as name=value, such as days=365, with quotes around a value that has spaces."));
    }

    private String cell(Heading heading) {
        return line.has(heading) ? line.text(heading) : SheetLine.tidy(heading.cell(row));
    }

    private boolean unedited(Heading heading) {
        return cell(heading).equals(SheetLine.tidy(heading.cell(row)));
    }

    private UsageException fault(String message) {
        return new UsageException(row.column() + " " + message);
    }
}
