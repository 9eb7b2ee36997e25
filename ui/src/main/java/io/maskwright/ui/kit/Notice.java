package io.maskwright.ui.kit;

/**
 * How something ended, in words.
 *
 * @param details what to paste into a message to a colleague
 */
public record Notice(Tone tone, String title, String text, String details) {
    public static Notice of(String title, Throwable failure) {
        return new Notice(Tone.DANGER, title, Wording.of(failure), "");
    }
}
