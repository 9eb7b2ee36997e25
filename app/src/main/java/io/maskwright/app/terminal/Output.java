package io.maskwright.app.terminal;

import io.maskwright.app.json.Json;
import java.io.PrintStream;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Results go to standard output, as text or as one JSON document; messages and progress go to standard error. */
public final class Output {
    private static final String ESCAPE = "\u001b[";

    private final PrintStream out;
    private final PrintStream err;
    private final Optional<Screen> screen;
    private final boolean json;
    private boolean documentWritten;
    private List<String> pinned = List.of();

    public Output(PrintStream out, PrintStream err, Optional<Screen> screen, boolean json) {
        this.out = out;
        this.err = err;
        this.screen = screen;
        this.json = json;
    }

    public boolean json() {
        return json;
    }

    /** Prints a command's result in the form that was asked for. */
    public void result(Supplier<?> document, Supplier<String> text) {
        document(document);
        text(text);
    }

    /** Prints only with {@code --json}, and only once: a signal may end a command just as it answers. */
    public synchronized void document(Supplier<?> document) {
        if (json && !documentWritten) {
            out.println(Json.write(document.get()));
            documentWritten = true;
        }
    }

    /** Prints only without {@code --json}. */
    public synchronized void text(Supplier<String> text) {
        if (!json) {
            out.println(Printable.lines(text.get()));
        }
    }

    /** Prints a message above the pinned lines. Any thread may call it. */
    public synchronized void message(String text) {
        redraw(Printable.lines(text) + "\n", pinned);
    }

    Optional<Screen> screen() {
        return screen;
    }

    /** Replaces the lines that stay at the bottom of the terminal. */
    synchronized void pin(List<String> lines) {
        if (!lines.equals(pinned)) {
            redraw("", lines);
        }
    }

    /** One write, so that nothing flickers. */
    private void redraw(String above, List<String> lines) {
        String erase = pinned.isEmpty() ? "" : "\r" + ESCAPE + pinned.size() + "A" + ESCAPE + "J";
        // With wrapping off, each line takes one row even if the terminal has been made narrower.
        String below = lines.isEmpty() ? "" : ESCAPE + "?7l" + String.join("\n", lines) + "\n" + ESCAPE + "?7h";
        err.print(erase + above + below);
        err.flush();
        pinned = lines;
    }
}
