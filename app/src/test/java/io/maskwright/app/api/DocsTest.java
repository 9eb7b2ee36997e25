package io.maskwright.app.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.maskwright.app.api.http.Routes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class DocsTest extends WithServer {
    @Test
    void theDocumentDescribesExactlyTheRoutes() {
        JsonNode served =
                new ApiClient(api.url(), "").get(Routes.DOCS + "/openapi.json").expect(200);
        List<String> described = new ArrayList<>();
        served.get("paths")
                .forEachEntry((path, methods) -> methods.forEachEntry(
                        (method, operation) -> described.add(method.toUpperCase(Locale.ROOT) + " " + path)));

        assertThat(described)
                .containsExactlyInAnyOrderElementsOf(running.server().routes().stream()
                        .filter(route -> route.scope() != null)
                        .map(route -> route.method() + " " + route.base() + route.path())
                        .toList());
        assertThat(served.findParents("$ref"))
                .allMatch(reference -> OpenApi.resolved(reference).isObject());
    }

    @Test
    void itsExamplesAreAccepted() {
        for (String path : List.of(
                "engines", "mount-filesystems", "connector-info", "data-sets", "jobs", "policies", "api-keys")) {
            JsonNode schema = OpenApi.DOCUMENT
                    .get("paths")
                    .get("/api/" + path)
                    .at("/post/requestBody/content/application~1json/schema");
            api.post("/api/" + path, OpenApi.resolved(schema).get("example")).expect(201);
        }
    }

    @Test
    void aReplyThatDepartsFromItIsNoticed() {
        assertThat(OpenApi.faults(
                        OpenApi.DOCUMENT.at("/components/schemas/Engine"),
                        body("id: 'one', password: 'p', other: 1"),
                        ""))
                .hasSize(4);
    }

    @Test
    void swaggerUiMasksAValueInARealBrowser() throws Exception {
        String operation = "#operations-Batch-post_v1_masking_batchMaskByColumn ";
        try (Browser browser = new Browser(folder.resolve("browser"))) {
            browser.open(api.url() + Routes.DOCS);
            browser.click("button.authorize");
            browser.type(".auth-container input", api.token());
            browser.click(".auth-btn-wrapper .authorize");
            browser.click(".btn-done");
            browser.click(operation + ".opblock-summary-control");
            browser.click(operation + ".execute");

            String reply = browser.until(
                    "document.querySelector('" + operation + ".live-responses-table .response').innerText");

            assertThat(reply)
                    .startsWith("200")
                    .contains("DELPHIX_COMPLIANCE_SERVICE_BATCH_ID")
                    .doesNotContain("Leeds");
            assertThat(
                            browser.until(
                                    "[...new Set(performance.getEntriesByType('resource').map(one => new URL(one.name).origin))].join()"))
                    .isEqualTo(api.url());
            assertThat(browser.until("document.querySelectorAll('.errors-wrapper').length + ' errors'"))
                    .isEqualTo("0 errors");
        }
    }
}
