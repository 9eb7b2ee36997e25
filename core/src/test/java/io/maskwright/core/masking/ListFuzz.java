package io.maskwright.core.masking;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.testing.FuzzedFile;
import java.io.IOException;

/** Any bytes are a list of distinct values, none of them blank, or are refused in words. */
public final class ListFuzz {
    private ListFuzz() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        check(input, ".txt", "");
        check(input, ".csv", "");
        check(input, ".csv", "name");
    }

    private static void check(byte[] input, String extension, String column) throws IOException {
        FuzzedFile.read(
                input,
                extension,
                file -> assertThat(new ListFile(file.toString()).read(column).lines())
                        .hasSizeGreaterThan(1)
                        .doesNotHaveDuplicates()
                        .noneMatch(String::isBlank));
    }
}
