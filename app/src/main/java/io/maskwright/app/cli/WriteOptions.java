package io.maskwright.app.cli;

import picocli.CommandLine.Option;

/** What a run may destroy. */
final class WriteOptions {
    @Option(names = "--replace", description = "Replaces the rows that the target's tables hold.")
    boolean replace;

    @Option(names = "--in-place", description = "Masks the source's own tables.")
    boolean inPlace;
}
