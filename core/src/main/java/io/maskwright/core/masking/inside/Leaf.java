package io.maskwright.core.masking.inside;

/**
 * A stretch of a document that holds data.
 *
 * @param text with its escapes resolved
 * @param rule the number of the path that names it or what it lies in; {@link Position#UNNAMED} if none does
 */
record Leaf(int start, int end, String text, Form form, int rule) {
    enum Form {
        STRING,
        /** A JSON number, or a true or false at which a path ends. */
        LITERAL,
        /** Any other true or false of JSON. */
        FLAG,
        /** A JSON object or array that is replaced whole. */
        CONTAINER,
        KEY,
        /** The name of an XML element or attribute, without its prefix. */
        NAME,
        ATTRIBUTE,
        /** Text outside any element, which a column of XML may hold. */
        LOOSE,
        /** An XML comment or processing instruction, in which nothing can be escaped. */
        COMMENT
    }
}
