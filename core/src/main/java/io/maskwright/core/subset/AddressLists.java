package io.maskwright.core.subset;

import io.maskwright.core.connector.RowSearch;
import io.maskwright.core.schema.Table;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Cuts a stretch of a run into the lists that one query can take. */
final class AddressLists implements Iterator<RowSearch.Rows> {
    /** Spelled out, this many bytes stay well below any server's largest statement. */
    private static final int MOST_BYTES = 400_000;

    private final Table table;
    private final int mostAddresses;
    private final Iterator<byte[]> addresses;
    private long left;

    AddressLists(RowSearch search, Table table, SortedRun run, long from, long to) {
        this.table = table;
        this.mostAddresses = search.mostAddresses(table);
        this.addresses = run.from(from);
        this.left = to - from;
    }

    AddressLists(RowSearch search, Table table, SortedRun run) {
        this(search, table, run, 0, run.size());
    }

    @Override
    public boolean hasNext() {
        return left > 0;
    }

    @Override
    public RowSearch.Rows next() {
        List<byte[]> list = new ArrayList<>();
        for (int bytes = 0; left > 0 && list.size() < mostAddresses && bytes < MOST_BYTES; left--) {
            byte[] address = addresses.next();
            list.add(address);
            bytes += address.length;
        }
        return new RowSearch.Rows(table, list);
    }

    Stream<RowSearch.Rows> stream() {
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(this, Spliterator.ORDERED), false);
    }
}
