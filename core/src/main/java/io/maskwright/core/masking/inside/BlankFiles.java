package io.maskwright.core.masking.inside;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.maskwright.core.masking.Masker;
import io.maskwright.core.masking.Values;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Replaces a file by a blank one of its kind, which it tells by the first bytes. Other values go to another masker. */
public final class BlankFiles implements Masker {
    private static final int SIGNATURE_LENGTH = 16;
    private static final List<Kind> KINDS = Bundled.lines(BlankFiles.class, "blank-files.txt").stream()
            .map(line -> line.split("\t", -1))
            .map(parts -> new Kind(parts[0], Pattern.compile(parts[1], Pattern.DOTALL), parts[2]))
            .toList();

    private record Kind(String name, Pattern signature, String base64) {}

    private final Masker other;
    private final int maxLength;

    public BlankFiles(Masker other, int maxLength) {
        this.other = other;
        this.maxLength = maxLength;
    }

    /** Such as "JPEG". The bytes are given one to a character. */
    public static Optional<String> kindOf(String bytes) {
        return find(bytes).map(Kind::name);
    }

    private static Optional<Kind> find(String bytes) {
        return KINDS.stream()
                .filter(kind -> kind.signature().matcher(bytes).lookingAt())
                .findFirst();
    }

    @Override
    public Values mask(Values input) {
        Values output = new Values(input.count(), 0);
        for (int i = 0; i < input.count(); i++) {
            byte[] blank = find(new String(
                            input.bytes(), input.start(i), Math.min(input.length(i), SIGNATURE_LENGTH), ISO_8859_1))
                    .map(kind -> Base64.getDecoder().decode(kind.base64()))
                    .filter(file -> file.length <= maxLength)
                    .orElse(null);
            if (blank == null) {
                Values one = new Values(1, input.length(i));
                one.add(input, i);
                output.add(other.mask(one), 0);
            } else {
                output.add(blank, 0, blank.length);
            }
        }
        return output;
    }
}
