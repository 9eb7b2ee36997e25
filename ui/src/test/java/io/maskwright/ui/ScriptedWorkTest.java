package io.maskwright.ui;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.execution.Run;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.library.Mount;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What the REST API leaves in a workspace, and nothing else does. */
class ScriptedWorkTest extends WindowTestBase {
    @Test
    void showsAnUnmountedShareAndFollowsARunFromItsPlaceInTheQueue() {
        PeopleJob job = new PeopleJob(folder);
        maskwright
                .library()
                .mounts()
                .put(null, new Mount("far", folder.resolve("not-mounted").toString()));
        maskwright
                .library()
                .connectors()
                .save(
                        null,
                        "crm",
                        Endpoint.of("jdbc:postgresql://db.invalid/crm")
                                .withProperties(Map.of(Endpoint.ISOLATED, "true")));
        Run run = maskwright.run(job.file(), RunOptions.DEFAULT);
        run.enqueue();
        launch(job.file());

        window.click("#sidebar-mounts");
        window.until(() -> window.shows("far"));
        window.click("#sidebar-connectors");
        window.until(() -> window.shows("crm"));
        window.click("#sidebar-executions");
        window.until(() -> window.column("#history-table", 3).equals(List.of("RUNNING")));
        window.click("#history-open");
        window.until(() -> window.shows("#execution-cancel"));
        run.execute(message -> {});

        window.until(() -> window.shows("✓ Done"));
        assertThat(window.column(0)).containsExactlyInAnyOrder("person", "country");
    }
}
