package io.maskwright.core.masking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.maskwright.core.schema.ValueKind;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;

/** Document and Placeholder, the algorithms for values with a structure of their own. */
class DocumentTest {
    private final Column document = Column.of("Document");

    @Test
    void jsonStaysValidAndItsTextsMaskAsInAColumn() throws IOException {
        ObjectMapper json = new ObjectMapper();
        for (String text : Column.sample(2000, random -> "Q" + Column.draw(random, "aZ09ü美𐐀\"\\\n\u0001 {}:,", 12))) {
            String number = text.chars().sum() + ".50e2";
            String source = "{\"name\": " + json.writeValueAsString(text).replace("ü", "\\u00fc") + ", \"n\": ["
                    + number + ", true, null]}";

            JsonNode masked = json.readTree(document.apply(source));

            assertThat(masked.get("name").textValue())
                    .isEqualTo(Column.of("Scramble").apply(text));
            assertThat(masked.get("n").get(0).doubleValue()).isNotEqualTo(Double.parseDouble(number));
            assertThat(masked.get("n").toString()).endsWith(",true,null]");
        }
    }

    @Test
    void xmlStaysValid() throws Exception {
        String masked = document.apply(
                "<?xml version=\"1.0\"?><p:a xmlns:p=\"urn:x\" who='Quill'>Quill &amp; M&#252;ller<!-- Quill -->"
                        + "<b><![CDATA[<Quill>]]></b><?note Quill?></p:a>");

        Element root = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(masked.getBytes(UTF_8)))
                .getDocumentElement();

        assertThat(root.getAttribute("xmlns:p")).isEqualTo("urn:x");
        assertThat(masked).contains("&amp;", "<b><![CDATA[<").doesNotContain("Quill", "ller", "252");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'name': Quill}",
                "{\"name\": \"Quill\\",
                "\"Quill\": hello",
                "{\"Quill@mail.test\": 1}",
                "<Quill@mail.test>",
                "<a b=Quill",
                "{\"Quill\": 1, ",
                "<a xmlOwner='Quill' xml:id='Quill'/>"
            })
    void brokenDocumentsLeakNothing(String text) {
        assertThat(document.apply(text)).hasSameSizeAs(text).doesNotContain("Quill");
    }

    @Test
    void anImageBecomesAnImageAndOtherBytesKeyedOnes() throws IOException {
        Values masked = Column.of("Placeholder")
                .ofKind(ValueKind.BINARY)
                .masker()
                .mask(Values.of(Arrays.asList("GIF89a of someone", "secret", "", null, "x".repeat(1000))));

        assertThat(ImageIO.read(new ByteArrayInputStream(masked.bytes(), 0, masked.length(0)))
                        .getWidth())
                .isOne();
        assertThat(HexFormat.of().formatHex(masked.bytes(), masked.start(1), masked.start(2)))
                .isEqualTo("91b3a78697ff");
        assertThat(masked.length(2)).isZero();
        assertThat(masked.isNull(3)).isTrue();
        assertThat(masked.length(4)).isEqualTo(64);
    }
}
