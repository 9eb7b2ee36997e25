package io.maskwright.core.masking.cipher;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;
import java.util.Random;
import org.bouncycastle.crypto.params.KeyParameter;
import org.junit.jupiter.api.Test;

class KeyedFunctionsTest {
    @Test
    void hkdfMatchesTheFirstCaseOfRfc5869() {
        HexFormat hex = HexFormat.of();
        byte[] derived = Hkdf.derive(
                hex.parseHex("0b".repeat(22)),
                hex.parseHex("000102030405060708090a0b0c"),
                hex.parseHex("f0f1f2f3f4f5f6f7f8f9"));
        assertThat(hex.formatHex(derived))
                .isEqualTo("3cb25f25faacd57a90434f64d0362f2a2d2d0a90cf1a5a4c5db02d56ecc4c5bf");
    }

    @Test
    void sipHashMatchesBouncyCastleInBothWidths() {
        Random random = new Random(2);
        byte[] key = new byte[16];
        byte[] message = new byte[300];
        random.nextBytes(key);
        random.nextBytes(message);
        SipHash ours = new SipHash(key);
        for (int start = 0; start <= message.length; start++) {
            int end = random.nextInt(start, message.length + 1);
            ByteBuffer narrow = mac(new org.bouncycastle.crypto.macs.SipHash(), key, message, start, end);
            ByteBuffer wide = mac(new org.bouncycastle.crypto.macs.SipHash128(), key, message, start, end);
            assertThat(ours.hash(message, start, end)).isEqualTo(narrow.getLong());
            assertThat(ours.hash128(message, start, end)).isEqualTo(wide.getLong());
            assertThat(ours.secondWord()).isEqualTo(wide.getLong());
        }
    }

    private static ByteBuffer mac(org.bouncycastle.crypto.Mac mac, byte[] key, byte[] message, int start, int end) {
        ByteBuffer result = ByteBuffer.allocate(mac.getMacSize()).order(ByteOrder.LITTLE_ENDIAN);
        mac.init(new KeyParameter(key));
        mac.update(message, start, end - start);
        mac.doFinal(result.array(), 0);
        return result;
    }
}
