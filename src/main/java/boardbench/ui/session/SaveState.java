package boardbench.ui.session;

import boardbench.document.Document;
import boardbench.document.FileNames;
import boardbench.document.SourceFile;
import boardbench.i18n.Message;
import org.jspecify.annotations.Nullable;

/**
 * What a tab's work is called, which file it belongs to, and what that file holds. Each piece of work that comes into
 * the tab is a generation, and the file belongs to one of them.
 */
final class SaveState<B> {
    private @Nullable Document<B> saved;
    private @Nullable SourceFile sourceFile;
    private Message title;
    private int generation;
    private int generations;
    private int filed;

    SaveState(Document<B> document, Message title) {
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

    void load(Document<B> document, @Nullable SourceFile from, Message name) {
        advance();
        stored(document, from);
        title = name;
    }

    void stored(@Nullable Document<B> content, @Nullable SourceFile at) {
        saved = content;
        sourceFile = at;
        filed = generation;
    }

    int generation() {
        return generation;
    }

    @Nullable
    SourceFile sourceFile() {
        return generation == filed ? sourceFile : null;
    }

    boolean isUnsaved(Document<B> document) {
        return saved == null || !saved.hasSameContent(document);
    }

    Message name(Document<B> document) {
        SourceFile from = sourceFile();
        if (from != null) {
            return Message.verbatim(FileNames.of(from.file()));
        }
        return isUnsaved(document) ? Message.of("ui.untitled") : title;
    }
}
