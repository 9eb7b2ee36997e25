package io.maskwright.core.verification;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Table;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which columns of a table are compared, how, and by which key its rows are paired. */
final class Pairing {
    /** The position is the column's in the source's rows. */
    record Compared(Column source, int position, Spelling spelling, boolean masked, boolean key) {
        String name() {
            return source.name();
        }
    }

    private final Compared[] columns;
    private final boolean keyed;
    private final boolean losesNullRows;
    private final CellHash hash;
    /** The columns that tell a row from the others. */
    private final int[] identifying;

    Pairing(TableCopy copy, boolean intoFiles, CellHash hash) {
        this.hash = hash;
        // Row numbers are no data of the user's, and maintenance changes them.
        List<Column> chosen = copy.columns().stream()
                .filter(column -> column.role() != Column.Role.ROW_ID)
                .filter(column -> !copy.rebuilt().contains(column.name()))
                .toList();
        Map<String, Spelling> spellings =
                chosen.stream().collect(toMap(Column::name, column -> Spelling.of(copy, column, intoFiles)));
        List<String> key = Stream.of(copy.target(), copy.source())
                .map(Table::primaryKey)
                .filter(names -> !names.isEmpty()
                        && names.stream()
                                .allMatch(name -> Optional.ofNullable(spellings.get(name))
                                        .filter(Spelling::strict)
                                        .isPresent()))
                .findFirst()
                .orElse(List.of());
        this.keyed = !key.isEmpty();
        this.losesNullRows = intoFiles && chosen.size() == 1;
        this.columns = chosen.stream()
                .map(column -> new Compared(
                        column,
                        copy.columns().indexOf(column),
                        requireNonNull(spellings.get(column.name())),
                        copy.masked().contains(column.name()),
                        key.contains(column.name())))
                .toArray(Compared[]::new);
        this.identifying = IntStream.range(0, columns.length)
                .filter(index ->
                        keyed ? columns[index].key() : columns[index].spelling().strict())
                .toArray();
    }

    /** Spreads every bit of a word over all the others. */
    static long mix(long word) {
        long mixed = (word ^ word >>> 32) * 0xd6e8feb86659fd93L;
        mixed = (mixed ^ mixed >>> 32) * 0xd6e8feb86659fd93L;
        return mixed ^ mixed >>> 32;
    }

    /** A cell's hash, told apart from the same value's in another column. */
    static long term(long cell, int column) {
        return mix(cell + (column + 1) * 0x9e3779b97f4a7c15L);
    }

    List<Compared> columns() {
        return List.of(columns);
    }

    Compared column(int index) {
        return columns[index];
    }

    int width() {
        return columns.length;
    }

    boolean keyed() {
        return keyed;
    }

    /** In a file of one column, a NULL is an empty line, which is no row. */
    boolean losesNullRows() {
        return losesNullRows;
    }

    boolean counts(long[] hashes, int row) {
        return !losesNullRows || hashes[row] != Spelling.NULL;
    }

    List<String> key() {
        return Stream.of(columns).filter(Compared::key).map(Compared::name).toList();
    }

    /** The hashes of the compared cells, row after row, of a batch that holds all the columns that travel. */
    long[] hashTravelling(Cells cells) {
        return hash(cells, index -> columns[index].position());
    }

    /** The same for a batch that begins with the compared columns. */
    long[] hashCompared(Cells cells) {
        return hash(cells, index -> index);
    }

    private long[] hash(Cells cells, IntUnaryOperator fieldOf) {

        long[] hashes = new long[cells.rows() * columns.length];
        for (int index = 0; index < columns.length; index++) {
            columns[index].spelling().hash(cells, fieldOf.applyAsInt(index), hash, hashes, index, columns.length);
        }
        return hashes;
    }

    /** What tells a row from the others: its key, and without one all that it is sure to be spelled with. */
    long identity(long[] hashes, int row) {
        long sum = 0;
        for (int index : identifying) {
            sum += term(hashes[row * columns.length + index], index);
        }
        return sum;
    }
}
