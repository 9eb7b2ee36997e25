package io.maskwright.ui.inventory;

import io.maskwright.core.inventory.Counts;
import io.maskwright.core.job.Decision;
import java.util.List;
import java.util.Locale;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Tells the five decisions apart by icon, word and colour. */
final class DecisionLook {
    /** From what most needs her attention to what least does. */
    static final List<Decision> ORDER =
            List.of(Decision.UNDECIDED, Decision.PROPOSED, Decision.CONFIRMED, Decision.KEPT, Decision.NOTHING_FOUND);

    private static final List<PseudoClass> STATES = ORDER.stream()
            .map(DecisionLook::style)
            .map(PseudoClass::getPseudoClass)
            .toList();

    private DecisionLook() {}

    static Label label(Decision decision) {
        Label label = new Label(Words.of(decision), icon(decision));
        label.getStyleClass().addAll("decision", style(decision));
        return label;
    }

    static FontIcon icon(Decision decision) {
        return new FontIcon(symbol(decision));
    }

    static Feather symbol(Decision decision) {
        return switch (decision) {
            case UNDECIDED -> Feather.HELP_CIRCLE;
            case PROPOSED -> Feather.ZAP;
            case CONFIRMED -> Feather.CHECK_CIRCLE;
            case KEPT -> Feather.UNLOCK;
            case NOTHING_FOUND -> Feather.MINUS;
        };
    }

    static String style(Decision decision) {
        return "decision-" + decision.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** For a node whose decision changes often: another state is much cheaper than another style. */
    static PseudoClass state(Decision decision) {
        return STATES.get(ORDER.indexOf(decision));
    }

    static int count(Counts counts, Decision decision) {
        return switch (decision) {
            case UNDECIDED -> counts.undecided();
            case PROPOSED -> counts.proposed();
            case CONFIRMED -> counts.confirmed();
            case KEPT -> counts.kept();
            case NOTHING_FOUND -> counts.nothingFound();
        };
    }
}
