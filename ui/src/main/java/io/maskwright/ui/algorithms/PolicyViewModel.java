package io.maskwright.ui.algorithms;

import io.maskwright.core.library.Policies;
import io.maskwright.core.library.SavedPolicy;
import io.maskwright.core.masking.Mask;
import io.maskwright.ui.library.Submission;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** One policy as she edits it: the domains whose algorithm differs from the usual one. */
final class PolicyViewModel {
    final StringProperty name = new SimpleStringProperty("");
    final ObservableList<Rule> rules = FXCollections.observableArrayList();
    final Submission submission = new Submission();

    private final Policies policies;
    private final Optional<SavedPolicy> saved;

    record Rule(String domain, StringProperty algorithm) {}

    PolicyViewModel(Policies policies, Optional<SavedPolicy> saved) {
        this.policies = policies;
        this.saved = saved;
        savedMasks().forEach((domain, mask) -> add(domain, mask.algorithm()));
        name.subscribe(submission::clear);
        rules.subscribe(submission::clear);
    }

    void add(String domain, String algorithm) {
        if (rules.stream().map(Rule::domain).noneMatch(domain::equals)) {
            Rule rule = new Rule(domain, new SimpleStringProperty(algorithm));
            rule.algorithm().subscribe((before, now) -> submission.clear());
            rules.add(rule);
        }
    }

    /** A rule whose algorithm is unchanged keeps the parameters that its file gives it. */
    void save(Consumer<SavedPolicy> onSaved) {
        Map<String, Mask> masks = new LinkedHashMap<>();
        for (Rule rule : rules) {
            String algorithm = rule.algorithm().get();
            masks.put(
                    rule.domain(),
                    Optional.ofNullable(savedMasks().get(rule.domain()))
                            .filter(mask -> mask.algorithm().equals(algorithm))
                            .orElse(new Mask(algorithm, Map.of(), null)));
        }
        String typedName = name.get().strip();
        submission.change(
                () -> saved.map(policy -> policies.save(policy.file(), masks))
                        .orElseGet(() -> policies.create(typedName, masks)),
                onSaved);
    }

    private Map<String, Mask> savedMasks() {
        return saved.map(SavedPolicy::masks).orElse(Map.of());
    }
}
