package io.maskwright.core.discovery;

import io.maskwright.core.masking.text.Ascii;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Recognizes the names of people, cities and streets from word lists and from how such names are built. */
final class Dictionaries {
    private static final Set<String> TITLES = Set.of(
            "mr", "mrs", "ms", "miss", "dr", "prof", "herr", "frau", "mme", "mlle", "sr", "sra", "sig", "dott", "dhr",
            "mevr");
    private static final Set<String> PARTICLES = Set.of(
            "van", "von", "de", "der", "den", "da", "das", "do", "dos", "di", "del", "della", "la", "le", "du", "ten",
            "ter", "o", "d", "y", "e");
    private static final Pattern SURNAME_BUILD = Pattern.compile(
            "mc.{3,}|.{3,}(?:sson|[dlnrt]son|[nrl]sen|mann|mans|meyer|meier|berger|bauer|ski|ska|sky|wicz|czyk|escu|[oe]vic|[oe]vich"
                    + "|enko|poulos|stra|sma|[nrlugd]ez|elli|etti|otti|ucci|acci|eault|quist|strom|yama|moto|mura|oglu)");
    private static final Pattern CITY_BUILD = Pattern.compile(
            "(?:san|santa|sao|saint|st|fort|port|bad|new|north|south|east|west|lake|mount|villa|vila)_.+|.+_(?:sur|am|an|aan|upon)_.+"
                    + "|.{3,}(?:ville|burg|burgh|town|field|stadt|dorf|heim|hausen|ingen|furt|chester|borough|bury|mouth|polis|_city"
                    + "|_beach|_falls|_springs|_heights|haven|hoven|port|view|side|abad|pur)");
    private static final Pattern STREET_COMPOUND = Pattern.compile(
            ".{2,}(?:strasse|str|weg|platz|gasse|allee|damm|ufer|straat|laan|plein|gracht|kade|singel|dijk|dreef|steeg|gatan|vagen|veien|vej|katu)");

    private static final Pattern REGION = Pattern.compile(",|  ");

    private Dictionaries() {}

    static boolean isFirstName(Value value) {
        List<String> words = value.words();
        return isWritten(value, 1, 2)
                && isNameIn(Words.FIRST_NAMES, words.get(0))
                && (words.size() == 1 || words.get(1).length() == 1 || Words.FIRST_NAMES.has(words.get(1)));
    }

    static boolean isLastName(Value value) {
        // A particle leads a surname, so the "D" of "Hall D" is none.
        if (!isWritten(value, 1, 4)
                || value.words().get(value.words().size() - 1).length() == 1) {
            return false;
        }
        List<String> words =
                value.words().stream().filter(word -> !PARTICLES.contains(word)).toList();
        return !words.isEmpty() && words.size() <= 2 && words.stream().allMatch(Dictionaries::isSurname);
    }

    static boolean isFullName(Value value) {
        List<String> words = value.words();
        if (!isWritten(value, 2, 6) || words.stream().anyMatch(Words.COMPANY_WORDS::has)) {
            return false;
        }
        String first = words.get(0);
        String last = words.get(words.size() - 1);
        if (TITLES.contains(first) || (first.length() == 1 && isSurname(last))) {
            return true;
        }
        if (isNameIn(Words.FIRST_NAMES, first)) {
            return !Words.STREET_WORDS.has(last) || Words.LAST_NAMES.has(last);
        }
        if (words.size() <= 3 && isNameIn(Words.LAST_NAMES, last) && !Words.STREET_WORDS.has(first) && !isCity(value)) {
            return true;
        }
        // The surname may come first.
        return (value.text().contains(",") || isSurname(first))
                && (isNameIn(Words.FIRST_NAMES, words.get(1)) || isNameIn(Words.FIRST_NAMES, last));
    }

    /** Whether a longer text has a known first name and then a known surname. */
    static boolean namesSomeone(Value value) {
        List<String> words = value.words();
        for (int at = 1; at < words.size(); at++) {
            String before = words.get(at - 1);
            if ((isNameIn(Words.FIRST_NAMES, before) || TITLES.contains(before))
                    && isNameIn(Words.LAST_NAMES, words.get(at))) {
                return true;
            }
        }
        return false;
    }

    static boolean isCity(Value value) {
        if (!isWritten(value, 1, 5)) {
            return false;
        }
        String name = String.join("_", value.words());
        // A region or a country may follow.
        String beforeRegion = String.join("_", Words.in(REGION.split(value.text(), 2)[0]));
        return isNameIn(Words.CITIES, beforeRegion) || CITY_BUILD.matcher(name).matches();
    }

    static boolean isStreet(Value value) {
        List<String> words = value.words();
        boolean numbered = value.digits() > 0;
        for (int at = 0; at < words.size(); at++) {
            String word = words.get(at);
            // Without a house number, the word must stand where a street's name has it.
            // "Corso 1" and "Route 2" number things; a street also has a name, or several numbers.
            boolean placed = (numbered && (words.size() > 1 || value.digits() >= 4))
                    || (words.size() > 1 && word.length() > 2 && (at == 0 || at == words.size() - 1));
            if ((placed && Words.STREET_WORDS.has(word))
                    || (word.length() > 5 && STREET_COMPOUND.matcher(word).matches())) {
                return true;
            }
        }
        return false;
    }

    private static boolean isSurname(String word) {
        return isNameIn(Words.LAST_NAMES, word)
                || (word.length() > 4 && SURNAME_BUILD.matcher(word).matches());
    }

    private static boolean isNameIn(Words list, String word) {
        return list.has(word) && !Words.COMMON_WORDS.has(word);
    }

    /** Whether it is written as names are. Digits may follow a word, as they do where names were made distinct. */
    private static boolean isWritten(Value value, int fewestWords, int mostWords) {
        String text = value.text();
        for (int at = 0; at < text.length(); at++) {
            char code = text.charAt(at);
            boolean glued = at > 0 && Character.isLetterOrDigit(text.charAt(at - 1));
            if (!Character.isLetter(code) && " -'.,’".indexOf(code) < 0 && !(glued && Ascii.isDigit(code))) {
                return false;
            }
        }
        return value.words().size() >= fewestWords && value.words().size() <= mostWords;
    }
}
