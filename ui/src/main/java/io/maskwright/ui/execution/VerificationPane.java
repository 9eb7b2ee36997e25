package io.maskwright.ui.execution;

import atlantafx.base.theme.Styles;
import io.maskwright.core.verification.Verification;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.NoticeView;
import io.maskwright.ui.kit.Shown;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Tone;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** What the latest verification found, and the button that asks for another. */
final class VerificationPane extends VBox {
    private static final Duration BETWEEN_POLLS = Duration.ofMillis(250);
    private static final int MOST_SHOWN = 50;

    VerificationPane(ExecutionViewModel execution) {
        VerificationViewModel model = execution.verification();
        ObservableValue<Boolean> idle = model.busy().map(busy -> !busy);
        Label headline = Controls.label(
                model.busy()
                        .flatMap(busy -> busy
                                ? model.activity()
                                : model.latest()
                                        .map(Verification::headline)
                                        .orElse(Texts.get("execution.verify.none"))),
                Styles.TEXT_BOLD);
        headline.setId("verification-headline");
        Label facts = Controls.wrapping(Controls.label(
                model.latest().map(VerificationPane::facts).orElse(Texts.get("execution.verify.hint")), "hint"));
        VBox findings = Layouts.column();
        findings.setId("verification-findings");
        model.latest().subscribe(found -> findings.getChildren().setAll(found == null ? List.of() : lines(found)));
        getChildren()
                .addAll(
                        Layouts.row(
                                Controls.stretched(new VBox(2, Controls.wrapping(headline), facts)),
                                Controls.shownWhile(
                                        model.busy(),
                                        Controls.button("execution.verify.stop", Feather.SQUARE, model::cancel)),
                                Controls.shownWhile(
                                        execution.verifiable().flatMap(possible -> idle.map(free -> possible && free)),
                                        Controls.button(
                                                "execution.verify",
                                                Feather.SHIELD,
                                                () -> execution.id().ifPresent(model::verify)))),
                        new NoticeView(model.failure()),
                        Layouts.tall(Layouts.scrolling(Controls.shownWhile(idle, findings))));
        getStyleClass().add("column");
        Shown.repeat(this, BETWEEN_POLLS, model::poll);
    }

    private static String facts(Verification found) {
        Verification.Coverage coverage = found.coverage();
        return Texts.get(
                "execution.verify.facts",
                Texts.dateAndTime(found.start()),
                found.by(),
                coverage.searchedValues(),
                coverage.profiledColumns(),
                coverage.references());
    }

    private static List<Node> lines(Verification found) {
        int all = found.findings().size() + found.notComparable().size();
        Stream<Node> shown = Stream.of(
                        found.faults().stream().map(fault -> line(Tone.DANGER, fault.message())),
                        found.notComparable().stream().map(reason -> line(Tone.ACCENT, reason)),
                        found.warnings().stream().map(warning -> line(Tone.WARNING, warning.message())))
                .reduce(Stream.empty(), Stream::concat)
                .limit(MOST_SHOWN);
        return all <= MOST_SHOWN
                ? shown.toList()
                : Stream.concat(shown, Stream.of(Controls.hint(Texts.get("execution.verify.more", all - MOST_SHOWN))))
                        .toList();
    }

    private static Node line(Tone tone, String text) {
        HBox line = Layouts.row(tone.icon(), Controls.stretched(Controls.wrapping(Controls.label(text, "finding"))));
        line.setAlignment(Pos.CENTER_LEFT);
        return line;
    }
}
