package boardbench.ui.session;

import boardbench.document.Document;
import boardbench.document.FileNames;
import boardbench.document.SourceFile;
import boardbench.i18n.Message;
import java.util.UUID;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** The identity of an open document, its file, and what was last saved to that file. */
public final class SaveState<B> {
    private final ChangeNotifier changes = new ChangeNotifier();
    private @Nullable Document<B> saved;
    private @Nullable SourceFile sourceFile;
    private Message title;
    private UUID id = UUID.randomUUID();

    SaveState(Document<B> document, Message title) {
        saved = document;
        this.title = title;
    }

    /** Changes when a different document is loaded, so that a slow job can tell whether its document is still open. */
    public UUID id() {
        return id;
    }

    public @Nullable SourceFile sourceFile() {
        return sourceFile;
    }

    /** Records what the file holds now. A null {@code content} means something other than this document. */
    public void markSaved(@Nullable Document<B> content, @Nullable SourceFile file) {
        saved = content;
        sourceFile = file;

        changes.fireChanged();
    }

    Subscription subscribe(Runnable subscriber) {
        return changes.subscribe(subscriber);
    }

    void load(Document<B> document, @Nullable SourceFile file, Message newTitle) {
        id = UUID.randomUUID();

        saved = document;
        sourceFile = file;
        title = newTitle;
    }

    boolean isUnsaved(Document<B> document) {
        return saved == null || !saved.hasSameContent(document);
    }

    Message name(Document<B> document) {
        SourceFile file = sourceFile();
        if (file != null) {
            return Message.verbatim(FileNames.of(file.file()));
        }
        return isUnsaved(document) ? Message.of("ui.untitled") : title;
    }
}
