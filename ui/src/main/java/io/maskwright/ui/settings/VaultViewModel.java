package io.maskwright.ui.settings;

import io.maskwright.core.problem.FieldProblem;
import io.maskwright.core.secrets.SecretNames;
import io.maskwright.core.secrets.Vault;
import io.maskwright.core.secrets.VaultCommand;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.library.Submission;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** The vault command as she types it, with Test and Save. */
final class VaultViewModel {
    static final String COMMAND_FIELD = "command";
    static final String SECONDS_FIELD = "seconds";

    final StringProperty command = new SimpleStringProperty("");
    final StringProperty seconds = new SimpleStringProperty(Integer.toString(VaultCommand.DEFAULT_SECONDS));
    final StringProperty testName = new SimpleStringProperty("");
    final Submission submission = new Submission();

    private final Vault vault;

    VaultViewModel(Vault vault) {
        this.vault = vault;
        Stream.of(command, seconds, testName).forEach(text -> text.subscribe((before, now) -> submission.clear()));
        submission.run(
                unused -> vault.command(),
                saved -> saved.ifPresent(found -> {
                    command.set(found.line());
                    seconds.set(Integer.toString(found.timeLimitSeconds()));
                }));
    }

    void test() {
        Supplier<VaultCommand> typed = typed();
        String name = testName.get().strip();
        submission.change(
                () -> Vault.test(typed.get(), FieldProblem.blaming(FieldProblem.NAME, () -> SecretNames.checked(name))),
                () -> submission.succeed(Texts.get("settings.vault.works")));
    }

    void save() {
        Supplier<VaultCommand> typed = typed();
        boolean none = command.get().isBlank();
        submission.change(
                none ? vault::clear : () -> vault.set(typed.get()),
                () -> submission.succeed(Texts.get(none ? "settings.vault.cleared" : "library.saved")));
    }

    /** Takes what is typed now, and checks it when asked. */
    private Supplier<VaultCommand> typed() {
        String line = command.get();
        String limit = seconds.get().strip();
        return () -> {
            List<String> arguments = FieldProblem.blaming(
                    COMMAND_FIELD,
                    () -> VaultCommand.parse(line, VaultCommand.DEFAULT_SECONDS).arguments());
            return FieldProblem.blaming(
                    SECONDS_FIELD,
                    () -> new VaultCommand(arguments, limit.matches("\\d{1,6}") ? Integer.parseInt(limit) : 0));
        };
    }
}
