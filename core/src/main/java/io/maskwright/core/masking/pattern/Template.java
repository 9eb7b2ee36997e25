package io.maskwright.core.masking.pattern;

import java.util.List;

/** The texts that a pattern describes, of which keyed bits choose one. */
public sealed interface Template {
    /** Gives a keyed number from 0 to {@code bound - 1}. */
    interface Dice {
        int roll(int bound);
    }

    /** The length of the shortest text, in code points. */
    int shortest();

    /** A bound on both the length of a text and the steps that writing it takes. */
    long cost();

    /**
     * Appends one of the texts.
     *
     * @param slack by how much it may be longer than the shortest
     * @return the slack that is left
     */
    int write(Dice dice, int slack, StringBuilder out);

    /** One character of those listed. */
    record Characters(List<Integer> codePoints) implements Template {
        @Override
        public int shortest() {
            return 1;
        }

        @Override
        public long cost() {
            return 1;
        }

        @Override
        public int write(Dice dice, int slack, StringBuilder out) {
            out.appendCodePoint(codePoints.get(codePoints.size() == 1 ? 0 : dice.roll(codePoints.size())));
            return slack;
        }
    }

    record Sequence(List<Template> parts, int shortest, long cost) implements Template {
        Sequence(List<Template> parts) {
            this(
                    parts,
                    parts.stream().mapToInt(Template::shortest).sum(),
                    Math.max(1, parts.stream().mapToLong(Template::cost).sum()));
        }

        @Override
        public int write(Dice dice, int slack, StringBuilder out) {
            int left = slack;
            for (Template part : parts) {
                left = part.write(dice, left, out);
            }
            return left;
        }
    }

    record Alternatives(List<Template> options, int shortest, long cost) implements Template {
        Alternatives(List<Template> options) {
            this(
                    options,
                    options.stream().mapToInt(Template::shortest).min().orElseThrow(),
                    options.stream().mapToLong(Template::cost).max().orElseThrow());
        }

        @Override
        public int write(Dice dice, int slack, StringBuilder out) {
            int index = dice.roll(options.size());
            while (options.get(index).shortest() - shortest > slack) {
                index = (index + 1) % options.size();
            }
            Template chosen = options.get(index);
            return chosen.write(dice, slack - (chosen.shortest() - shortest), out);
        }
    }

    record Repeat(Template part, int least, int most) implements Template {
        @Override
        public int shortest() {
            return least * part.shortest();
        }

        @Override
        public long cost() {
            return Math.max(1, most) * part.cost();
        }

        @Override
        public int write(Dice dice, int slack, StringBuilder out) {
            int extra = least == most ? 0 : dice.roll(1 + Math.min(most - least, slack / Math.max(1, part.shortest())));
            int left = slack - extra * part.shortest();
            for (int time = 0; time < least + extra; time++) {
                left = part.write(dice, left, out);
            }
            return left;
        }
    }
}
