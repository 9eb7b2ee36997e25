package io.maskwright.core.discovery;

import io.maskwright.core.job.VersionedFile;
import io.maskwright.core.testing.FuzzedFile;
import java.io.IOException;
import java.nio.file.Path;

/** Any bytes are a domain file and a policy, or are refused in words. */
public final class DomainFuzz {
    private static final Domains BUILT_IN = Domains.load(Path.of("no workspace"));

    private DomainFuzz() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        FuzzedFile.read(input, ".json", file -> VersionedFile.read(file, "domain", DomainReader::domains));
        FuzzedFile.read(input, ".json", file -> Policy.read(file, BUILT_IN));
    }
}
