package boardbench.draw.page;

/** A part of a paragraph: a few words in bold, and the text that follows them. Either may be empty. */
public record TextRun(String lead, String text) {}
