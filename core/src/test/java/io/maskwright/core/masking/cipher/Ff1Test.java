package io.maskwright.core.masking.cipher;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import java.util.stream.IntStream;
import org.bouncycastle.crypto.fpe.FPEFF1Engine;
import org.bouncycastle.crypto.params.FPEParameters;
import org.bouncycastle.crypto.params.KeyParameter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Ff1Test {
    private static final String SAMPLE_KEY = "2B7E151628AED2A6ABF7158809CF4F3CEF4359D8D580AA4F7F036D6F04FC6A94";

    /** NIST's FF1 samples 1, 2, 4, 5, 7 and 8 (public domain). The others need halves wider than the 32 bits we use. */
    @ParameterizedTest
    @CsvSource({
        "16, '', 2433477484", "16, 39383736353433323130, 6124200773",
        "24, '', 2830668132", "24, 39383736353433323130, 2496655549",
        "32, '', 6657667009", "32, 39383736353433323130, 1001623463"
    })
    void matchesTheNistSamples(int keyLength, String tweakHex, long ciphertext) {
        Ff1 ff1 = new Ff1(HexFormat.of().parseHex(SAMPLE_KEY, 0, 2 * keyLength), Ff1.STANDARD_ROUNDS, 1);
        load(ff1, 0, Domain.of(10, 10), HexFormat.of().parseHex(tweakHex), 123_456_789);
        ff1.encrypt(1);
        assertThat(ff1.value(0)).isEqualTo(ciphertext);
    }

    @Test
    void matchesBouncyCastleWithAnotherDomainInEachLane() {
        Random random = new Random(1);
        byte[] key = new byte[16];
        random.nextBytes(key);
        int lanes = 2000;
        Ff1 ff1 = new Ff1(key, Ff1.STANDARD_ROUNDS, lanes);
        long[] plain = new long[lanes];
        long[] expected = new long[lanes];
        for (int lane = 0; lane < lanes; lane++) {
            long size = 1_000_000 + (random.nextLong(8_900_000_000_000_000_000L) >> random.nextInt(48));
            Domain domain = lane % 5 == 0 ? Domain.of(10, 6 + 2 * random.nextInt(7)) : Domain.around(size);
            byte[] tweak = new byte[random.nextInt(12)];
            random.nextBytes(tweak);
            plain[lane] = random.nextLong(domain.half() * domain.half());
            expected[lane] = bouncyCastle(key, domain, tweak, plain[lane]);
            load(ff1, lane, domain, tweak, plain[lane]);
        }
        ff1.encrypt(lanes);
        assertThat(IntStream.range(0, lanes).mapToLong(ff1::value).toArray()).isEqualTo(expected);
        ff1.decrypt(lanes);
        assertThat(IntStream.range(0, lanes).mapToLong(ff1::value).toArray()).isEqualTo(plain);
    }

    private static void load(Ff1 ff1, int lane, Domain domain, byte[] tweak, long value) {
        ByteBuffer words = ByteBuffer.wrap(Arrays.copyOf(tweak, 16));
        ff1.load(lane, ff1.prepare(domain, tweak.length), words.getLong(0), words.getLong(8), value);
    }

    private static long bouncyCastle(byte[] key, Domain domain, byte[] tweak, long value) {
        int width = domain.radix() > 256 ? 2 : 1;
        byte[] numerals = new byte[width * domain.length()];
        long rest = value;
        for (int at = numerals.length - width; at >= 0; at -= width) {
            numerals[at] = (byte) (rest % domain.radix() >> 8);
            numerals[at + width - 1] = (byte) (rest % domain.radix());
            rest /= domain.radix();
        }
        FPEFF1Engine engine = new FPEFF1Engine();
        engine.init(true, new FPEParameters(new KeyParameter(key), domain.radix(), tweak));
        ByteBuffer encrypted = ByteBuffer.allocate(numerals.length);
        engine.processBlock(numerals, 0, numerals.length, encrypted.array(), 0);
        long result = 0;
        while (encrypted.hasRemaining()) {
            result = result * domain.radix() + (width == 2 ? encrypted.getChar() : encrypted.get() & 0xff);
        }
        return result;
    }
}
