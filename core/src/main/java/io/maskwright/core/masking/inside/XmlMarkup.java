package io.maskwright.core.masking.inside;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** XML, with paths such as {@code /order/buyer/@email}. */
final class XmlMarkup extends Markup {
    private static final Pattern STEP =
            Pattern.compile("\\G/(?<deep>/)?(?<name>@(?:\\*|" + XmlReader.NAME + ")$|\\*|" + XmlReader.NAME + ")");

    @Override
    Matcher steps(String path) {
        return STEP.matcher(path);
    }

    @Override
    String stepName(String spelled) {
        return spelled.startsWith("@") ? "@" + XmlReader.local(spelled.substring(1)) : XmlReader.local(spelled);
    }

    @Override
    String examples() {
        return "/order/buyer/email, /order/@card or //phone";
    }

    @Override
    List<Leaf> leaves(String document, Position root, IntPredicate nulled) {
        return new XmlReader(document, root).read();
    }

    @Override
    String spell(String document, Leaf leaf, @Nullable String text) {
        if (text == null) {
            return "";
        }
        if (leaf.form() == Leaf.Form.COMMENT) {
            return text.replaceAll("-(?=-|$)|\\?(?=>)", "_");
        }
        // What came as a reference may be beyond the column's character set, so it becomes one again.
        boolean referenced = document.substring(leaf.start(), leaf.end()).contains("&#");
        boolean attribute = leaf.form() == Leaf.Form.ATTRIBUTE;
        StringBuilder out = new StringBuilder(text.length());
        text.codePoints().forEach(code -> {
            if (code == '&' || code == '<' || code == '>') {
                out.append(code == '&' ? "&amp;" : code == '<' ? "&lt;" : "&gt;");
            } else if ((attribute && (code == '"' || code == '\'')) || (referenced && (code >= 0x80 || code < ' '))) {
                out.append("&#").append(code).append(';');
            } else {
                out.appendCodePoint(code);
            }
        });
        return out.toString();
    }
}
