package io.maskwright.core.execution;

import io.maskwright.core.testing.TestJob;
import io.maskwright.core.testing.Workbench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The ways in which a run moves the club's rows. */
enum Way {
    DIRECT,
    STAGED,
    IN_PLACE;

    /** @param mounts where to make a mount, if one is needed */
    TestJob job(Workbench workbench, String source, String target, Path mounts) throws IOException {
        TestJob job = workbench
                .job(this == IN_PLACE ? target : source, target)
                .mask("member.number=Scramble", "member.surname=LastName")
                .entry("source: {table_name: 'member', unload_split: 3}")
                .set("verify: true, in_place: " + (this == IN_PLACE));
        return this == STAGED ? job.set("mount: {path: '" + Files.createTempDirectory(mounts, "mount") + "'}") : job;
    }
}
