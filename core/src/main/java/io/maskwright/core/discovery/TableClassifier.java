package io.maskwright.core.discovery;

import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Decides which domain each column of a table holds. What is found in one column is evidence for the others. */
final class TableClassifier {
    /** An address tells of the city beside it, the city of the postal code, and so on. */
    private static final int ROUNDS = 5;

    /** When only some domains are sought, one must come this close to the best of all. */
    private static final double NEAR_TIE = 0.1;

    private final Domains domains;
    private final List<Domain> all;
    private final Set<String> sought;
    private final ContentScan contents;

    TableClassifier(Domains domains, Set<String> sought) {
        sought.forEach(domains::require);
        this.domains = domains;
        this.all = domains.all();
        this.sought = sought;
        this.contents = new ContentScan(domains);
    }

    static boolean isProfiled(Column column) {
        return column.role() != Column.Role.GENERATED && column.role() != Column.Role.ROW_ID;
    }

    /** By column name; a column in which nothing was found has no entry. */
    Map<String, Suspicion> classify(Table table, Map<String, ColumnValues> values) {
        Vocabulary vocabulary = domains.vocabulary();
        List<String> names = table.columns().stream()
                .filter(TableClassifier::isProfiled)
                .map(Column::name)
                .toList();
        String prefix = NameWords.sharedPrefix(names);
        String suffix = NameWords.sharedSuffix(names);
        Set<String> keys = new HashSet<>(table.primaryKey());
        table.foreignKeys().forEach(key -> keys.addAll(key.columns()));
        List<ColumnClues> columns = table.columns().stream()
                // A search index with a known expression is rebuilt from the masked columns.
                .filter(column -> isProfiled(column) && column.expression() == null)
                .map(column -> new ColumnClues(
                        column,
                        values.getOrDefault(column.name(), new ColumnValues()),
                        prefix,
                        suffix,
                        keys.contains(column.name()),
                        vocabulary))
                .toList();
        List<String> tableWords = vocabulary.read(table.name().name()).words();
        columns.forEach(column -> column.readWith(tableWords, vocabulary));
        Subject subject = Subject.of(tableWords);
        Closeness closeness = subject.closeness().max(linkage(table, subject, columns));

        List<Optional<Suspicion>> neighbours = Collections.nCopies(columns.size(), Optional.empty());
        List<List<Domain>> possible =
                columns.stream().map(column -> column.possible(all)).toList();
        Companions companions = new Companions(domains, columns);
        List<List<Suspicion>> ranked = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            ranked.clear();
            for (int at = 0; at < columns.size(); at++) {
                Surroundings around = new Surroundings(subject, closeness, neighbours, at);
                List<Suspicion> own = rank(possible.get(at), new Judge(columns.get(at), around));
                ranked.add(own.isEmpty() ? companions.weigh(around).stream().toList() : own);
            }
            List<Optional<Suspicion>> found =
                    ranked.stream().map(list -> list.stream().findFirst()).toList();
            if (found.equals(neighbours)) {
                break;
            }
            neighbours = found;
            closeness = closeness.max(marked(found, subject));
        }

        Map<String, Suspicion> result = new HashMap<>();
        boolean anySensitive = neighbours.stream().anyMatch(Optional::isPresent);
        for (int at = 0; at < columns.size(); at++) {
            ColumnClues clues = columns.get(at);
            List<Suspicion> candidates =
                    withContents(ranked.get(at), clues, new Surroundings(subject, closeness, neighbours, at));
            if (candidates.isEmpty() && anySensitive && clues.column().role() == Column.Role.SEARCH_INDEX) {
                candidates = List.of(new Suspicion(
                        domains.require("FREE_TEXT"),
                        0.6,
                        List.of("It is a full-text index that may hold the words of sensitive columns")));
            }
            chosen(candidates).ifPresent(suspicion -> result.put(clues.column().name(), suspicion));
        }
        return result;
    }

    /** The suspicions, each with a mask for the inside of its values where the sample suggests one. */
    Map<String, Suspicion> lookInside(
            Table table, Map<String, ColumnValues> values, Map<String, Suspicion> suspicions, MaskingKey key) {
        InsideMasks masks = new InsideMasks(contents, key, this::classify);
        Map<String, Suspicion> result = new HashMap<>(suspicions);
        result.replaceAll((column, suspicion) -> masks.of(
                        table,
                        table.column(column).orElseThrow(),
                        suspicion,
                        values.getOrDefault(column, new ColumnValues()))
                .map(suspicion::preferring)
                .orElse(suspicion));
        return result;
    }

    /** The likeliest first. */
    private static List<Suspicion> rank(List<Domain> possible, Judge judge) {
        List<Suspicion> found = new ArrayList<>();
        possible.forEach(domain -> judge.weigh(domain).ifPresent(found::add));
        found.sort(Comparator.comparingDouble(Suspicion::confidence).reversed());
        return found;
    }

    /** What is inside the values only matters where they are not personal as a whole. */
    private List<Suspicion> withContents(List<Suspicion> ranked, ColumnClues clues, Surroundings around) {
        boolean whole = !ranked.isEmpty() && !ranked.get(0).domain().rules().isEmpty();
        return whole
                ? ranked
                : Stream.concat(ranked.stream(), contents.scan(clues, around).stream())
                        .sorted(Comparator.comparingDouble(Suspicion::confidence)
                                .reversed())
                        .toList();
    }

    private Optional<Suspicion> chosen(List<Suspicion> ranked) {
        return ranked.stream()
                .filter(one -> sought.isEmpty() || sought.contains(one.domain().name()))
                .filter(one -> one.confidence() >= ranked.get(0).confidence() - NEAR_TIE)
                .findFirst();
    }

    private Subject subject(TableName table) {
        return Subject.of(domains.vocabulary().read(table.name()).words());
    }

    /** A key to people links a table to them, unless it only says who looks after a product or a shop. */
    private Closeness linkage(Table table, Subject subject, List<ColumnClues> columns) {
        boolean keyed = table.foreignKeys().stream().anyMatch(key -> subject(key.parent()) == Subject.PERSON)
                || columns.stream()
                        .anyMatch(column -> column.words().stream().anyMatch(Words::meansPeople)
                                && (column.key() || column.words().contains("number")));
        return keyed && !subject.isImpersonal() ? Closeness.LINKED : Closeness.NONE;
    }

    private static Closeness marked(List<Optional<Suspicion>> found, Subject subject) {
        return subject.isImpersonal()
                ? Closeness.NONE
                : found.stream()
                        .flatMap(Optional::stream)
                        .map(suspicion -> suspicion.domain().setting().marks())
                        .reduce(Closeness.NONE, Closeness::max);
    }
}
