package io.maskwright.core.masking;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.schema.ValueKind;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipInputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlankFileTest {
    private static byte[] mask(String algorithm, byte[] file, int maxLength) {
        Values input = new Values(1, file.length);
        input.add(file, 0, file.length);
        Values masked = Column.of(algorithm)
                .ofKind(ValueKind.BINARY)
                .ofLength(maxLength)
                .masker()
                .mask(input);
        return Arrays.copyOf(masked.bytes(), masked.length(0));
    }

    private static byte[] blank(String start) {
        return mask("BlankFile", (start + " Zorblat").getBytes(ISO_8859_1), Shape.UNLIMITED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg", "gif", "bmp", "tiff"})
    void anImageBecomesOneGreyPixelOfItsFormat(String format) throws IOException {
        ByteArrayOutputStream photo = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(9, 9, BufferedImage.TYPE_INT_RGB), format, photo);

        byte[] blank = mask("BlankFile", photo.toByteArray(), Shape.UNLIMITED);

        assertThat(ImageIO.getImageReaders(ImageIO.createImageInputStream(new ByteArrayInputStream(blank)))
                        .next()
                        .getFormatName())
                .isEqualToIgnoringCase(format.equals("tiff") ? "tif" : format);
        assertThat(ImageIO.read(new ByteArrayInputStream(blank)).getWidth()).isOne();
    }

    @Test
    void otherFilesBecomeEmptyOnesThatOpen() throws IOException {
        assertThat(new String(blank("%PDF-1.7"), ISO_8859_1))
                .startsWith("%PDF-")
                .endsWith("%%EOF\n")
                .doesNotContain("Zorblat");
        assertThat(new ZipInputStream(new ByteArrayInputStream(blank("PK\3\4")))
                        .getNextEntry()
                        .getName())
                .isEqualTo("blank.txt");
        assertThat(new GZIPInputStream(new ByteArrayInputStream(blank("\37\213\10"))).readAllBytes())
                .isEmpty();
    }

    @Test
    void whatIsNoKnownFileOrWouldNotFitBecomesKeyedBytes() {
        for (String value : List.of("Zorblat", "%PDF-1.7 Zorblat")) {
            assertThat(mask("BlankFile", value.getBytes(ISO_8859_1), 40))
                    .isEqualTo(mask("Placeholder", value.getBytes(ISO_8859_1), 40));
        }
    }
}
