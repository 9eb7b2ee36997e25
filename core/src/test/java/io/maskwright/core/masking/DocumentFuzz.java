package io.maskwright.core.masking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.maskwright.core.problem.MaskwrightException;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * A path is read or refused. A document that another parser takes is still taken once it is masked, fits its column, and
 * is unchanged if all is kept. The input is a path, a line break and the document.
 */
public final class DocumentFuzz {
    private static final ObjectMapper JSON = new ObjectMapper();

    private DocumentFuzz() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException, ParserConfigurationException {
        String[] lines = new String(input, UTF_8).split("\n", 2);
        if (lines.length < 2 || lines[1].isBlank()) {
            return;
        }
        boolean xml = lines[0].startsWith("/");
        String document = lines[1];
        int length = document.length() + (input.length % 2) * 1000;
        try {
            assertThat(column(xml, lines[0], "Keep", "keep").apply(document)).isEqualTo(document);
            String algorithm = List.of("FullName", "Null", "FreeText").get(input.length % 3);
            for (String others : List.of("search", "scramble")) {
                String masked = column(xml, lines[0], algorithm, others)
                        .ofLength(length)
                        .apply(document);
                assertThat(masked.codePointCount(0, masked.length())).isLessThanOrEqualTo(length);
                assertThat(parses(xml, masked) || !parses(xml, document))
                        .as(masked)
                        .isTrue();
            }
        } catch (NonConformantValue refused) {
            String instead = Column.of("Document").apply(document);
            assertThat(parses(xml, instead) || !parses(xml, document))
                    .as(instead)
                    .isTrue();
        } catch (MaskwrightException refused) {
            assertThat(refused).hasMessageContaining("path");
        }
    }

    private static Column column(boolean xml, String path, String algorithm, String others) throws IOException {
        String paths = JSON.writeValueAsString(Map.of(path, algorithm));
        return xml
                ? Column.with("Xml", "paths", paths, "others", others)
                : Column.with("Json", "paths", paths, "others", others, "other_keys", others.replace("keep", "search"));
    }

    private static boolean parses(boolean xml, String document) throws ParserConfigurationException {
        try {
            if (xml) {
                DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
                factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
                DocumentBuilder builder = factory.newDocumentBuilder();
                builder.setErrorHandler(new DefaultHandler());
                builder.parse(new InputSource(new StringReader(document)));
            } else {
                JSON.readTree(document);
            }
            return true;
        } catch (IOException | SAXException malformed) {
            return false;
        }
    }
}
