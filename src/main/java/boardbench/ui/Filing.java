package boardbench.ui;

import boardbench.board.Message;
import boardbench.document.Document;
import boardbench.document.FileNames;
import boardbench.document.Origin;
import org.jspecify.annotations.Nullable;

/**
 * What a tab's work is called, which file it belongs to, and what that file holds. Each piece of work that comes into
 * the tab is a generation, and the file belongs to one of them.
 */
final class Filing<B> {
    private @Nullable Document<B> saved;
    private @Nullable Origin origin;
    private Message title;
    private int generation;
    private int generations;
    private int filed;

    Filing(Document<B> document, Message title) {
        saved = document;
        this.title = title;
    }

    /** Starts a generation that has no file. */
    void advance() {
        generation = ++generations;
    }

    void returnTo(int earlier) {
        generation = earlier;
    }

    void load(Document<B> document, @Nullable Origin from, Message name) {
        advance();
        stored(document, from);
        title = name;
    }

    void stored(@Nullable Document<B> content, @Nullable Origin at) {
        saved = content;
        origin = at;
        filed = generation;
    }

    int generation() {
        return generation;
    }

    @Nullable
    Origin origin() {
        return generation == filed ? origin : null;
    }

    boolean isUnsaved(Document<B> document) {
        return saved == null || !saved.isSameWork(document);
    }

    Message name(Document<B> document) {
        Origin from = origin();
        if (from != null) {
            return Message.verbatim(FileNames.of(from.file()));
        }
        return isUnsaved(document) ? Message.of("ui.untitled") : title;
    }
}
