package io.maskwright.core.masking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.maskwright.core.masking.cipher.Keys;
import io.maskwright.core.masking.cipher.SipHash;
import io.maskwright.core.masking.substitute.Substitution;
import io.maskwright.core.masking.text.TextBuffer;
import io.maskwright.core.masking.text.Utf8;
import io.maskwright.core.problem.MaskwrightException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs a user's algorithm, and trusts none of its results. */
final class Plugin implements Algorithm.Behavior {
    /** Under this and its name, a mask holds the jar's digest, so that other code counts as another mask. */
    private static final String JAR = "jar of ";

    private final Supplier<CustomAlgorithm> instances;
    private final List<Parameter> parameters;
    private final String digest;

    private Plugin(Supplier<CustomAlgorithm> instances, List<Parameter> parameters, String digest) {
        this.instances = instances;
        this.parameters = parameters;
        this.digest = digest;
    }

    static Algorithm describe(Supplier<CustomAlgorithm> instances, String digest) {
        CustomAlgorithm custom = instances.get();
        return new Algorithm(
                requireNonNull(custom.name()),
                requireNonNull(custom.description()),
                requireNonNull(custom.keeps()),
                Accepts.TEXTS_AND_NUMBERS,
                Set.of(custom.oneToOne() ? Trait.ONE_TO_ONE : Trait.LOOKUP),
                new Plugin(instances, List.copyOf(custom.parameters()), digest));
    }

    @Override
    public List<Parameter> parameters() {
        return parameters;
    }

    @Override
    public Mask complete(Mask mask) {
        return mask.withContents(Map.of(JAR + mask.algorithm(), digest));
    }

    /** Objects to a mask that was planned with other code than this computer has. */
    static Optional<String> otherJar(Mask mask) {
        return mask.contents().entrySet().stream()
                .filter(planned -> planned.getKey().startsWith(JAR))
                .filter(planned -> !Algorithms.resolve(planned.getKey().substring(JAR.length()), Map.of(), null)
                        .contents()
                        .containsValue(planned.getValue()))
                .map(planned -> "The " + planned.getKey() + " is not the one with which the job was planned."
                        + " Put the same jar in each workspace's algorithms folder.")
                .findFirst();
    }

    @Override
    public Masker masker(MaskingKey key, Mask mask, Shape shape) {
        Keys keys = new AlgorithmKeys(key, "Custom/" + mask.algorithm());
        Map<String, String> settings =
                parameters.stream().collect(toMap(Parameter::name, parameter -> parameter.textIn(mask)));
        Call call = new Call(keys, settings, shape);
        return SubstitutingMasker.distinct(call, shape.maxLength(), "is not valid UTF-8 text");
    }

    private final class Call implements Substitution, CustomAlgorithm.Context {
        private final SipHash hash;
        private final byte[] secret;
        private final Map<String, String> settings;
        private final Storable column;
        private final int maxLength;
        private @Nullable CustomAlgorithm custom;

        Call(Keys keys, Map<String, String> settings, Shape shape) {
            hash = keys.hash("hash");
            secret = keys.forUse("own");
            this.settings = settings;
            column = new Storable(shape);
            maxLength = shape.maxLength();
        }

        @Override
        public boolean write(byte[] bytes, int start, int end, TextBuffer out) {
            if (!Utf8.isValid(bytes, start, end)) {
                return false;
            }
            String value = new String(bytes, start, end - start, UTF_8);
            String result = invoke(value);
            if (result == null || Disclosure.holds(value, result)) {
                throw new NonConformantValue(
                        0, result == null ? "got null from its plug-in" : "was left in clear by its plug-in");
            }
            String stored = column.stored(result);
            if (stored == null) {
                throw new NonConformantValue(
                        0, "got a mask from its plug-in that does not fit: the column takes " + column.expects());
            }
            out.append(stored.getBytes(UTF_8));
            return true;
        }

        /** Whatever is thrown may quote the value, so only its type leaves this method. */
        private @Nullable String invoke(String value) {
            try {
                if (custom == null) {
                    custom = instances.get();
                }
                return custom.mask(value, this);
            } catch (OutOfMemoryError notTheValuesFault) {
                throw new MaskwrightException("A plug-in ran out of memory. Mend it, or give Java more.");
            } catch (Throwable thrown) {
                throw new NonConformantValue(
                        0, "made its plug-in throw " + thrown.getClass().getName());
            }
        }

        @Override
        public long hash(String text) {
            byte[] bytes = text.getBytes(UTF_8);
            return hash.hash(bytes, 0, bytes.length);
        }

        @Override
        public int pick(String text, int bound) {
            return (int) Long.remainderUnsigned(hash(text), bound);
        }

        @Override
        public byte[] key() {
            return secret.clone();
        }

        @Override
        public String parameter(String name) {
            return requireNonNull(settings.get(name), name);
        }

        @Override
        public int maxLength() {
            return maxLength;
        }
    }
}
