package io.maskwright.ui;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.testing.PostgresDatabaseUnderTest;
import org.junit.jupiter.api.Test;

class SubsetTabTest extends WindowTestBase {
    @Test
    void showsWhatEachTableGetsAndRunsJustThat() {
        PostgresDatabaseUnderTest target = Crm.empty("part_test");
        launch(folder);
        startWizard();
        nextUntil("Connectors");
        connect("source", Crm.source("part", 200).url());
        connect("target", target.url());
        nextUntil("Data set");
        window.until(() -> window.text(".tables-summary").startsWith("4 of 4 tables"));
        window.click("#data-set-subset");
        window.awaitText(".subset-summary", "No subset");

        window.click("product");
        window.fill("#subset-search", "cust");
        window.click("public.customer");
        window.fill("#subset-search", "");
        window.click("#subset-add");
        window.fill("#subset-start-percent", "120");
        assertThat(window.isDisabled("#answer-yes")).isTrue();
        assertThat(window.clippedTexts()).isEmpty();
        answerWith("idd <= 5");
        window.awaitNotice("The rows could not be counted");
        assertThat(window.text(".notice-text")).contains("public.customer", "idd");

        window.click(".start-edit");
        answerWith("id <= 5");
        window.awaitText(".subset-summary", "50 rows");
        assertThat(window.column("#subset-tables", 1)).containsExactly("start", "belongs", "referenced", "whole");
        assertThat(window.column("#subset-tables", 2)).containsExactly("5", "15", "5", "25");
        assertThat(window.column("#subset-tables", 3).get(2)).isEqualTo("referenced by public.purchase (product_id)");
        assertThat(window.clippedTexts()).isEmpty();

        nextUntil("Review");
        window.click("#editor-review-approve");
        window.awaitText("#verdict", "All checks passed");
        window.click("#wizard-run");
        window.awaitNotice(FINISHED);
        assertThat(target.counts().values()).containsExactlyInAnyOrder("5", "15", "5", "25");
    }

    private void answerWith(String condition) {
        window.click("#subset-start-byCondition");
        window.fill("#subset-start-where", condition);
        window.click("#answer-yes");
    }
}
