package io.maskwright.core.masking;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.core.masking.cipher.Keys;
import io.maskwright.core.masking.cipher.SipHash;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Puts a column's labels in a keyed circle and replaces each by the next, so that none stays itself. */
final class LabelMasker implements Masker {
    private final Map<String, String> next = new HashMap<>();

    LabelMasker(Keys keys, List<String> labels) {
        SipHash hash = keys.hash("order");
        Comparator<String> keyed = Comparator.comparingLong(label -> {
            byte[] bytes = label.getBytes(UTF_8);
            return hash.hash(bytes, 0, bytes.length);
        });
        List<String> circle = usable(labels).stream().sorted(keyed).toList();
        for (int at = 0; at < circle.size(); at++) {
            next.put(circle.get(at), circle.get((at + 1) % circle.size()));
        }
    }

    /** A blank label stays, as blanks do under every algorithm. */
    static List<String> usable(List<String> labels) {
        return labels.stream().filter(label -> !label.isBlank()).distinct().toList();
    }

    @Override
    public Values mask(Values input) {
        Values output = new Values(input.count(), input.totalBytes());
        for (int i = 0; i < input.count(); i++) {
            if (input.isNull(i)) {
                output.addNull();
                continue;
            }
            String label = input.text(i);
            String masked = label.isBlank() ? label : next.get(label);
            if (masked == null) {
                throw new NonConformantValue(i, "is not one of the values that its column lists");
            }
            output.add(masked);
        }
        return output;
    }
}
