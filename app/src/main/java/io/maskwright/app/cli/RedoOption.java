package io.maskwright.app.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The tables to do again, for {@code run} and {@code restart}. */
final class RedoOption {
    @Option(
            names = "--redo",
            paramLabel = "TABLE",
            description = "Copies this table again, though an earlier attempt finished it.")
    List<String> tables = new ArrayList<>();
}
