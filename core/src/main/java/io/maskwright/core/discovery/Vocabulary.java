package io.maskwright.core.discovery;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** All that the domains' names and the word lists know, for reading the names of tables and columns. */
final class Vocabulary {
    private static final List<Words> LISTS = List.of(
            Words.PEOPLE,
            Words.ORGANIZATIONS,
            Words.PLACES,
            Words.THINGS,
            Words.ATTRIBUTES,
            Words.KEYS,
            Words.TIMES,
            Words.OTHERS);
    private static final int MOST_PIECES = 4;
    private static final int LONGEST_WORD = 40;
    private static final int SHORTEST_CUT = 5;
    private static final int SHORTEST_SKELETON = 4;

    /** A word this long is no accident, even when it is glued to letters that mean nothing to us. */
    private static final int UNMISTAKABLE = 7;

    /** A domain's claim on a phrase. A strong one needs no other evidence. */
    record Claim(Domain domain, boolean strong) {}

    /** A name's words. They are guessed if one was cut out of letters that could not be read. */
    record Reading(List<String> words, boolean guessed) {}

    /** By the phrase's words, run together. */
    private final Map<String, List<Claim>> claims = new HashMap<>();

    private final TreeSet<String> strongWords = new TreeSet<>();
    private final Map<String, String> skeletons = new HashMap<>();
    private final Set<String> phraseWords = new HashSet<>();
    private final Map<String, Reading> readWords = new ConcurrentHashMap<>();

    Vocabulary(List<Domain> domains) {
        for (Domain domain : domains) {
            domain.names().strong().forEach(phrase -> add(phrase, new Claim(domain, true)));
            domain.names().weak().forEach(phrase -> add(phrase, new Claim(domain, false)));
            phraseWords.addAll(domain.names().except());
        }
    }

    List<Claim> claimsOn(String phrase) {
        List<Claim> found = claims.get(phrase);
        if (found == null && phrase.length() > 4 && phrase.endsWith("s")) {
            found = claims.get(phrase.substring(0, phrase.length() - 1));
        }
        return requireNonNullElse(found, List.of());
    }

    Reading read(String name) {
        List<String> words = new ArrayList<>();
        boolean guessed = false;
        for (String word : NameWords.split(name)) {
            Reading reading = readWords.computeIfAbsent(word, this::unglue);
            words.addAll(reading.words());
            guessed |= reading.guessed();
        }
        return new Reading(words, guessed);
    }

    /** Whether a name says nothing, as "c7", "field_3" and "XQ12" do. */
    boolean isMeaningless(Reading name) {
        return name.words().stream()
                .filter(word -> !NameWords.isFiller(word))
                .noneMatch(word -> (!name.guessed() && knows(word))
                        || (word.length() >= 4
                                && word.chars()
                                                        .filter(code -> "aeiou".indexOf(code) >= 0)
                                                        .count()
                                                * 4
                                        > word.length()));
    }

    /** Whether no word of a name is known, as in a language that the lists lack. */
    boolean isUnread(Reading name) {
        return name.words().stream().noneMatch(word -> !NameWords.isFiller(word) && knows(word));
    }

    /** A word without the vowels after its first letter, and without doubled letters. */
    private static String skeleton(String word) {
        StringBuilder kept = new StringBuilder().append(word.charAt(0));
        for (int at = 1; at < word.length(); at++) {
            char letter = word.charAt(at);
            if ("aeiou".indexOf(letter) < 0 && letter != kept.charAt(kept.length() - 1)) {
                kept.append(letter);
            }
        }
        return kept.toString();
    }

    private void add(String phrase, Claim claim) {
        List<String> words = NameWords.split(phrase);
        words.stream().filter(word -> word.length() > 2).forEach(phraseWords::add);
        if (claim.strong() && words.size() == 1) {
            strongWords.add(words.get(0));
        }
        String joined = String.join("", words);
        if (claim.strong() && !joined.isEmpty() && skeleton(joined).length() >= SHORTEST_SKELETON) {
            skeletons.putIfAbsent(skeleton(joined), joined);
        }
        // Names are also written as they stand, without their abbreviations spelled out.
        for (String key : new HashSet<>(List.of(joined, Words.fold(phrase).replace(" ", "")))) {
            claims.computeIfAbsent(key, unused -> new ArrayList<>()).add(claim);
        }
    }

    boolean knows(String word) {
        if (!claimsOn(word).isEmpty() || phraseWords.contains(word) || Words.FILLERS.has(word)) {
            return true;
        }
        for (Words list : LISTS) {
            if (list.hasFormOf(word)) {
                return true;
            }
        }
        return false;
    }

    /** Takes apart words that were run together, as in "billingaddress" and "Kundenvorname". */
    private Reading unglue(String word) {
        if (word.length() < 4 || word.length() > LONGEST_WORD || knows(word)) {
            return new Reading(List.of(word), false);
        }
        for (int most = 2; most <= MOST_PIECES; most++) {
            List<String> pieces = pieces(word, most);
            if (!pieces.isEmpty()) {
                return new Reading(pieces, false);
            }
        }
        // Mainframe names drop their vowels, as TLPHN does, and may keep one.
        String bare = skeleton(word);
        String full = word.length() - bare.length() <= 1 ? skeletons.get(bare) : null;
        if (full != null) {
            return new Reading(List.of(full), true);
        }
        for (int length = word.length() - 1; length >= 3; length--) {
            int rest = word.length() - length;
            String end = NameWords.spelledOut(word.substring(rest));
            if (isStrong(end) && (length > 3 || rest <= 4)) {
                return new Reading(List.of(word.substring(0, rest), end), length < UNMISTAKABLE);
            }
            String start = word.substring(0, length);
            if (length >= 5 && isStrong(start)) {
                return new Reading(List.of(start, word.substring(length)), true);
            }
        }
        // Where names must be short, words are cut off, as "nacim" is from "nacimiento".
        String whole = word.length() >= SHORTEST_CUT ? strongWords.ceiling(word) : null;
        return whole != null && whole.startsWith(word)
                ? new Reading(List.of(whole), true)
                : new Reading(List.of(word), false);
    }

    private boolean isStrong(String phrase) {
        return claimsOn(phrase).stream().anyMatch(Claim::strong);
    }

    /** Known words that make up the text, the longest first; empty if there are none. */
    private List<String> pieces(String text, int most) {
        if (knows(NameWords.spelledOut(text))) {
            return List.of(NameWords.spelledOut(text));
        }
        for (int length = text.length() - 2; length >= 2 && most > 1; length--) {
            String head = NameWords.spelledOut(text.substring(0, length));
            List<String> tail = head.length() > 2 && knows(head) ? pieces(text.substring(length), most - 1) : List.of();
            if (!tail.isEmpty()) {
                return Stream.concat(Stream.of(head), tail.stream()).toList();
            }
        }
        return List.of();
    }
}
