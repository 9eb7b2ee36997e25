package io.maskwright.core.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.core.problem.UsageException;
import java.net.URLDecoder;
import java.net.URLEncoder;

/** The encoding of URIs, in which a plus sign is itself and not a space. */
public final class PercentEncoding {
    private PercentEncoding() {}

    public static String decode(String text) {
        try {
            return URLDecoder.decode(text.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException e) {
            throw new UsageException("The URL has a % that two hex digits do not follow. Write a percent sign as %25.");
        }
    }

    static String encode(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }
}
