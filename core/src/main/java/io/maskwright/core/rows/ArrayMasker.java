package io.maskwright.core.rows;

import io.maskwright.core.masking.NonConformantValue;
import io.maskwright.core.masking.RowContext;
import java.util.Arrays;
import java.util.Optional;

/** Masks each element of an array as it would be masked in a column of its own. The array keeps its shape. */
record ArrayMasker(ArraySyntax syntax, FieldMasker ofElements) implements FieldMasker {
    @Override
    public Result mask(ColumnFields arrays, RowContext rows, Faults faults) {
        RowBatch elements = new RowBatch(16 * arrays.count());
        int[] firsts = new int[arrays.count() + 1];
        for (int row = 0; row < arrays.count(); row++) {
            if (!arrays.isNull(row)) {
                syntax.split(arrays.bytes(), arrays.start(row), arrays.length(row), elements);
            }
            firsts[row + 1] = elements.rows();
        }
        int[] owners = new int[elements.rows()];
        for (int row = 0; row < arrays.count(); row++) {
            Arrays.fill(owners, firsts[row], firsts[row + 1], row);
        }
        Result masked = ofElements.mask(
                new ColumnFields(elements.bytes(), elements.headers(new int[] {0}, 1), 0, 1, owners.length),
                rows.select(owners),
                new Faults() {
                    @Override
                    public void replaced(NonConformantValue element) {
                        faults.replaced(inArray(element, owners));
                    }

                    @Override
                    public void failed(NonConformantValue element) {
                        faults.failed(inArray(element, owners));
                    }
                });
        return new Joined(arrays, firsts, masked);
    }

    private static NonConformantValue inArray(NonConformantValue element, int[] owners) {
        return new NonConformantValue(owners[element.index()], "has an element that " + element.getMessage());
    }

    private final class Joined implements Result {
        private final ColumnFields arrays;
        private final int[] firsts;
        private final Result elements;
        private int next;

        Joined(ColumnFields arrays, int[] firsts, Result elements) {
            this.arrays = arrays;
            this.firsts = firsts;
            this.elements = elements;
        }

        @Override
        public void write(int row, RowBatch out) {
            if (arrays.isNull(row)) {
                out.addNull();
            } else {
                next = firsts[row];
                syntax.join(arrays.bytes(), arrays.start(row), arrays.length(row), this::nextElement, out);
            }
        }

        private RowBatch nextElement() {
            RowBatch element = new RowBatch(64);
            element.beginRow(1);
            elements.write(next++, element);
            return element;
        }

        @Override
        public long growth() {
            return elements.growth();
        }

        @Override
        public Optional<RowContext.Masked> values() {
            return Optional.empty();
        }
    }
}
