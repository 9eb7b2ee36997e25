package io.maskwright.core.masking;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.maskwright.core.masking.cipher.Keys;
import io.maskwright.core.masking.cipher.SipHash;
import java.util.Arrays;
import java.util.Base64;

/** Replaces binary values: an image by one grey pixel, and anything else by keyed bytes. */
final class PlaceholderMasker implements Masker {
    private static final int MAX_BYTES = 64;
    private static final byte[] PIXEL = Base64.getDecoder()
            .decode("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR42mNoAAAAggCB2kUIOwAAAABJRU5ErkJggg==");

    private final SipHash hash;

    PlaceholderMasker(Keys keys) {
        hash = keys.hash("bytes");
    }

    @Override
    public Values mask(Values input) {
        Values output = new Values(input.count(), 0);
        for (int i = 0; i < input.count(); i++) {
            if (input.isNull(i)) {
                output.addNull();
            } else {
                byte[] placeholder = placeholder(input.bytes(), input.start(i), input.length(i));
                output.add(placeholder, 0, placeholder.length);
            }
        }
        return output;
    }

    private byte[] placeholder(byte[] bytes, int start, int length) {
        if (Images.isImage(new String(bytes, start, Math.min(length, Images.SIGNATURE_LENGTH), ISO_8859_1))) {
            return PIXEL;
        }
        long seed = hash.hash(bytes, start, start + length);
        byte[] keyed = new byte[Math.min(length, MAX_BYTES)];
        for (int at = 0; at < keyed.length; at++) {
            keyed[at] = (byte) hash.hash(seed, at);
        }
        if (length > 0 && Arrays.equals(keyed, 0, keyed.length, bytes, start, start + length)) {
            keyed[0]++;
        }
        return keyed;
    }
}
