package io.maskwright.core.connector.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnType;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.ValueKind;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Addresses the rows of a server whose values travel as text: by a key or, without one, by a digest of the row. */
public abstract class ServerRowSearch extends SqlRowSearch {
    private static final int MOST_NARROWING = 6;

    private final SqlDialect dialect;

    protected ServerRowSearch(Lender lender, SqlDialect dialect, ConditionSyntax syntax, int mostListed) {
        super(lender, syntax, mostListed);
        this.dialect = dialect;
    }

    protected abstract String bytesLiteral(String hex);

    /** What tells a row from every row that differs from it in these columns, be it only in case. */
    protected abstract Addressing.Part fingerprint(List<Column> columns);

    /** A number or a UUID as text, to be compared with text. */
    protected String asText(End end) {
        return "CAST(" + end.name() + " AS VARCHAR(64))";
    }

    @Override
    protected String from(Table table) {
        return dialect.allRows(table);
    }

    @Override
    protected Addressing findAddressing(Table table) {
        // The versions of a row travel together.
        boolean versioned = table.columns().stream().anyMatch(column -> column.role() == Column.Role.ROW_ID);
        return table.identifyingKeys().stream()
                .filter(key -> key.stream().allMatch(this::findable))
                .findFirst()
                .map(key -> versioned
                                && key.stream().anyMatch(column -> column.type().kind() == ValueKind.TEXT)
                        // Versions may spell their key differently, and each spelling would find them all.
                        ? fingerprinted(key.stream(), key)
                        : new Addressing(
                                key.stream().map(this::value).toList(),
                                versioned ? Addressing.Kind.VERSIONED : Addressing.Kind.UNIQUE))
                .orElseGet(() -> fingerprinted(
                        narrowing(table),
                        table.columns().stream()
                                .filter(column -> column.role() != Column.Role.GENERATED)
                                .toList()));
    }

    private Addressing fingerprinted(Stream<Column> indexed, List<Column> telling) {
        return new Addressing(
                Stream.concat(indexed.map(this::value), Stream.of(fingerprint(telling)))
                        .toList(),
                Addressing.Kind.FINGERPRINT);
    }

    /** A foreign key is likely to have an index, which spares a scan for the fingerprint. */
    private Stream<Column> narrowing(Table table) {
        return table.foreignKeys().stream()
                .flatMap(key -> key.columns().stream())
                .distinct()
                .flatMap(name -> table.column(name).stream())
                .filter(this::findable)
                .limit(MOST_NARROWING);
    }

    private boolean findable(Column column) {
        return !dialect.large(column)
                && column.type().kind() != ValueKind.DOCUMENT
                && Set.of(ColumnType.Trait.PLAIN, ColumnType.Trait.ENUM)
                        .contains(column.type().trait());
    }

    @Override
    protected final Addressing.Part value(Column column) {
        return new Addressing.Part(
                dialect.expression(column),
                (row, position) -> dialect.field(row, position, column),
                Sql.name(column.name()),
                value -> column.type().kind() == ValueKind.BINARY
                        ? bytesLiteral(HexFormat.of().formatHex(value))
                        : dialect.literal(column, new String(value, UTF_8)));
    }

    /** The server would turn text into a number, and fail on a word or take it for zero. */
    @Override
    protected String equal(End parent, End child, boolean upward) {
        return side(parent, child) + " = " + side(child, parent);
    }

    private String side(End end, End other) {
        return other.text()
                        && Set.of(ValueKind.INTEGER, ValueKind.DECIMAL, ValueKind.UUID)
                                .contains(end.type().kind())
                ? asText(end)
                : end.name();
    }

    /** For an expression whose value is short text. */
    protected static Addressing.Part quoted(String expression) {
        return new Addressing.Part(
                expression, Addressing::text, expression, value -> Sql.text(new String(value, UTF_8)));
    }
}
