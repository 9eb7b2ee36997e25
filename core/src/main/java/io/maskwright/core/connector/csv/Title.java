package io.maskwright.core.connector.csv;

import static java.util.stream.Collectors.toSet;

import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The text above a file's header. Nobody reviews it, and "Statement for Ada Byron" is a usual one, so only words that
 * are known to name nobody are copied.
 */
final class Title {
    private static final Pattern TOKEN = Pattern.compile("\\d[\\d:./T-]*\\dZ?(?![\\p{L}\\p{N}])|[\\p{L}\\p{M}\\p{N}]+");
    private static final Pattern DATE_OR_COUNT = Pattern.compile("(?:" + Opening.YEAR_OR_DATE + "|[TZ])+|\\d\\d?");
    private static final Set<String> PLAIN_WORDS = Set.of("""
            a account accounts active all am an and annual april as at august by client clients confidential contact
            contacts created csv customer customers daily data date december details employee employees export exported
            extract february file for from generated in internal invoices january july june list march may member members
            month monthly november october of on orders overview page patient patients people period pm printed q1 q2 q3
            q4 quarter records report rows sales sep september sheet source staff statement summary table the them time
            to total transactions updated user users utc version week weekly year
            alle bericht daten der erstellt kunden liste stand vom de des du le les rapport clientes datos del informe
            lista dati elenco rapporto dados klanten lijst overzicht van""".split("\\s+"));

    private final Set<String> ownWords;

    /** @param names the file's and its columns', which the copy shows in any case */
    Title(Stream<String> names) {
        this.ownWords = names.flatMap(name -> TOKEN.matcher(name).results())
                .map(word -> word.group().toLowerCase(Locale.ROOT))
                .collect(toSet());
    }

    /** Whether the text is only plain words, dates and small numbers. */
    boolean plain(String text) {
        return TOKEN.matcher(text)
                .results()
                .allMatch(token -> plainWord(token.group())
                        || DATE_OR_COUNT.matcher(token.group()).matches());
    }

    /** Keeps the lines and their length in bytes, by which the rows are found. Beside a name, a date tells too much. */
    String withoutNames(String text, Charset charset) {
        int unit = "xx".getBytes(charset).length - "x".getBytes(charset).length;
        return plain(text)
                ? text
                : TOKEN.matcher(text)
                        .replaceAll(token -> plainWord(token.group())
                                ? token.group()
                                : "x".repeat(token.group().getBytes(charset).length / unit));
    }

    private boolean plainWord(String token) {
        String word = token.toLowerCase(Locale.ROOT);
        return PLAIN_WORDS.contains(word) || ownWords.contains(word);
    }
}
