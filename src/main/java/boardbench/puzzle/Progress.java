package boardbench.puzzle;

import boardbench.i18n.Message;

/** How far an algorithm has come at a step. The window shows it in place of the verdict until the last step. */
public record Progress(Message headline, Message detail) {}
