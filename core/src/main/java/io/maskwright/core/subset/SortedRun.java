package io.maskwright.core.subset;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.PriorityQueue;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Distinct addresses in ascending order. Each is stored without the start that it shares with the one before. */
final class SortedRun {
    /** With its last address and its tag, a page of short addresses then fills a slot of 8 KB. */
    private static final int PAGE_BYTES = 8000;

    private static final int LONG = 0xff;

    private record Page(ByteBuffer first, long before, Spill.Place place) {}

    private final Spill spill;
    private final List<Page> pages = new ArrayList<>();
    private long size;

    /** Takes addresses in ascending order, and drops repeats. */
    SortedRun(Spill spill, Iterator<byte[]> ascending) {
        this.spill = spill;
        ByteArrayOutputStream page = new ByteArrayOutputStream();
        byte[] first = new byte[0];
        byte[] last = null;
        long before = 0;
        while (ascending.hasNext()) {
            byte[] address = ascending.next();
            int shared = last == null ? 0 : Arrays.mismatch(last, address);
            if (shared < 0) {
                continue;
            }
            if (page.size() == 0) {
                first = address;
                before = size;
                shared = 0;
            }
            writeLength(page, shared);
            writeLength(page, address.length - shared);
            page.write(address, shared, address.length - shared);
            last = address;
            size++;
            if (page.size() >= PAGE_BYTES) {
                endPage(page, first, before);
            }
        }
        if (page.size() > 0) {
            endPage(page, first, before);
        }
    }

    /** The addresses of all the runs that pass a test, which is asked in ascending order. The runs are used up. */
    static SortedRun merge(Spill spill, List<SortedRun> runs, Predicate<byte[]> wanted) {
        PriorityQueue<Cursor> heads =
                new PriorityQueue<>((one, other) -> Arrays.compareUnsigned(one.peek(), other.peek()));
        runs.stream().map(run -> run.from(0)).filter(Cursor::hasNext).forEach(heads::add);
        SortedRun merged = new SortedRun(spill, new Lookahead() {
            @Override
            byte @Nullable [] find() {
                while (!heads.isEmpty()) {
                    Cursor least = heads.remove();
                    byte[] address = least.next();
                    if (least.hasNext()) {
                        heads.add(least);
                    }
                    if (wanted.test(address)) {
                        return address;
                    }
                }
                return null;
            }
        });
        runs.forEach(run -> run.pages.forEach(page -> spill.free(page.place())));
        return merged;
    }

    static SortedRun merge(Spill spill, List<SortedRun> runs) {
        return runs.size() == 1 ? runs.get(0) : merge(spill, runs, address -> true);
    }

    long size() {
        return size;
    }

    Cursor from(long position) {
        Cursor cursor = new Cursor();
        cursor.nextPage = Math.max(0, lastPageThat(page -> page.before() <= position));
        for (long at = pages.isEmpty() ? 0 : pages.get(cursor.nextPage).before(); at < position; at++) {
            cursor.next();
        }
        return cursor;
    }

    /** The test must hold for the first pages and no others; -1 if it holds for none. */
    private int lastPageThat(Predicate<Page> test) {
        int low = 0;
        int high = pages.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (test.test(pages.get(middle))) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low - 1;
    }

    private void endPage(ByteArrayOutputStream page, byte[] first, long before) {
        pages.add(new Page(ByteBuffer.wrap(first), before, spill.put(page.toByteArray())));
        page.reset();
    }

    private static void writeLength(ByteArrayOutputStream page, int length) {
        page.write(Math.min(length, LONG));
        if (length >= LONG) {
            page.writeBytes(ByteBuffer.allocate(Integer.BYTES).putInt(length).array());
        }
    }

    /** Moves through the run, never backwards. */
    final class Cursor extends Lookahead {
        private ByteBuffer page = ByteBuffer.allocate(0);
        private byte[] last = new byte[0];
        private int nextPage;

        /** Skips the pages that lie before the address unread. */
        boolean reaches(byte[] address) {
            Predicate<Page> notBeyond =
                    other -> Arrays.compareUnsigned(other.first().array(), address) <= 0;
            if (nextPage < pages.size() && notBeyond.test(pages.get(nextPage))) {
                nextPage = lastPageThat(notBeyond);
                page = ByteBuffer.allocate(0);
                forget();
            }
            while (hasNext() && Arrays.compareUnsigned(peek(), address) < 0) {
                next();
            }
            return hasNext() && Arrays.equals(peek(), address);
        }

        @Override
        byte @Nullable [] find() {
            if (!page.hasRemaining()) {
                if (nextPage == pages.size()) {
                    return null;
                }
                page = ByteBuffer.wrap(spill.get(pages.get(nextPage++).place()));
            }
            int shared = readLength();
            int own = readLength();
            last = Arrays.copyOf(last, shared + own);
            page.get(last, shared, own);
            return last;
        }

        private int readLength() {
            int length = Byte.toUnsignedInt(page.get());
            return length == LONG ? page.getInt() : length;
        }
    }

    abstract static class Lookahead implements Iterator<byte[]> {
        private byte @Nullable [] ahead;

        /** Null at the end. */
        abstract byte @Nullable [] find();

        @Override
        public final boolean hasNext() {
            if (ahead == null) {
                ahead = find();
            }
            return ahead != null;
        }

        @Override
        public final byte[] next() {
            byte[] address = peek();
            forget();
            return address;
        }

        final byte[] peek() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            return requireNonNull(ahead);
        }

        final void forget() {
            ahead = null;
        }
    }
}
