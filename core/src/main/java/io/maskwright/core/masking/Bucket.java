package io.maskwright.core.masking;

import io.maskwright.core.masking.cipher.SipHash;
import io.maskwright.core.problem.MaskwrightException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Keeps only which of the user's buckets a number is in. */
final class Bucket implements Algorithm.Behavior {
    private static final Parameter EDGES = Parameter.text(
            "edges",
            "Where the buckets begin, and where the last one ends. A value outside joins the nearest bucket",
            "0,18,30,45,65,90");
    private static final Parameter WRITE = Parameter.choice(
            "write", "Another number in the bucket, or the one at which the bucket begins", List.of("other", "first"));

    @Override
    public List<Parameter> parameters() {
        return List.of(EDGES, WRITE);
    }

    @Override
    public Mask complete(Mask mask) {
        if (WRITE.isDefaultIn(mask) && !grids(edges(mask)).stream().allMatch(NumberGrid::hasChoices)) {
            throw EDGES.invalid(mask, "must leave two numbers in each bucket. Widen the buckets, or write the first.");
        }
        edges(mask);
        return mask;
    }

    @Override
    public Optional<String> objection(Mask mask, Shape shape) {
        boolean others = WRITE.isDefaultIn(mask);
        return NumberMasker.objection(
                grids(edges(complete(mask))).stream()
                        .allMatch(grid -> others ? grid.fits(shape) : shape.holds(grid.lowest())),
                mask,
                shape);
    }

    @Override
    public Masker masker(MaskingKey key, Mask mask, Shape shape) {
        SipHash hash = new AlgorithmKeys(key, "Bucket/1").hash("pick");
        List<BigDecimal> edges = edges(mask);
        List<NumberGrid> grids = grids(edges);
        boolean others = WRITE.isDefaultIn(mask);
        return NumberMasker.of(shape, value -> {
            int found = Collections.binarySearch(edges, value);
            int bucket = Math.max(0, Math.min(grids.size() - 1, found >= 0 ? found : -found - 2));
            NumberGrid grid = grids.get(bucket);
            if (others && value.scale() > grid.decimals()) {
                BigDecimal fine = NumberGrid.of(edges.get(bucket), edges.get(bucket + 1), value.scale())
                        .pick(hash, value);
                if (shape.holds(fine)) {
                    return fine;
                }
            }
            return others ? grid.pick(hash, value) : grid.lowest();
        });
    }

    private static List<NumberGrid> grids(List<BigDecimal> edges) {
        int decimals = edges.stream().mapToInt(BigDecimal::scale).reduce(0, Math::max);
        return IntStream.range(1, edges.size())
                .mapToObj(at -> NumberGrid.of(edges.get(at - 1), edges.get(at), decimals))
                .toList();
    }

    /** A job file may also give them as a JSON list. */
    private static List<BigDecimal> edges(Mask mask) {
        List<BigDecimal> edges = new ArrayList<>();
        for (String text : EDGES.textIn(mask).replaceAll("[\\[\\]]", "").split(",", -1)) {
            edges.add(Parameter.number(text.strip())
                    .filter(edge -> edges.isEmpty() || edge.compareTo(edges.get(edges.size() - 1)) > 0)
                    .orElseThrow(() -> unordered(mask)));
        }
        if (edges.size() < 2) {
            throw unordered(mask);
        }
        return edges;
    }

    private static MaskwrightException unordered(Mask mask) {
        return EDGES.invalid(mask, "must be two or more rising numbers with commas between them, such as 0,18,65,120.");
    }
}
