package boardbench.ui.tab;

import boardbench.i18n.Message;
import boardbench.puzzle.OptionValues;
import boardbench.puzzle.Trace;
import boardbench.text.FieldWriter;
import boardbench.ui.control.NotificationCard;
import boardbench.ui.control.OptionControls;
import boardbench.ui.session.LatestJob;
import boardbench.ui.session.Session;
import boardbench.ui.session.Throttle;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/**
 * Gives a part of a tab access to its session. The context remembers every subscription, throttle and job that is made
 * through it, and {@link #dispose} ends them all, so that a closed tab leaves nothing behind.
 */
public final class TabContext<B, T extends Trace> {
    private final Session<B, T> session;
    private final NotificationCard notifications;
    private final ViewSettings settings;
    private final BiConsumer<String, FieldWriter.Content> csvExporter;
    private final List<Subscription> subscriptions = new ArrayList<>();

    TabContext(
            Session<B, T> session,
            NotificationCard notifications,
            ViewSettings settings,
            BiConsumer<String, FieldWriter.Content> csvExporter) {
        this.csvExporter = csvExporter;
        this.settings = settings;
        this.session = session;
        this.notifications = notifications;
    }

    public Session<B, T> session() {
        return session;
    }

    /** Asks for a CSV file and writes a table to it. The suggested name is the document's, followed by {@code nameEnding}. */
    public void exportCsv(String nameEnding, FieldWriter.Content table) {
        csvExporter.accept(nameEnding, table);
    }

    public ViewSettings settings() {
        return settings;
    }

    public NotificationCard notifications() {
        return notifications;
    }

    /** Runs {@code subscriber} now, and after every change to the document, its file or its solution. */
    public void onChange(Runnable subscriber) {
        subscriptions.add(session.subscribe(subscriber));
    }

    /** Runs {@code subscriber} whenever a different document is loaded. */
    public void onLoad(Runnable subscriber) {
        subscriptions.add(session.subscribeToLoads(subscriber));
    }

    /** Runs {@code subscriber} whenever boards are pasted or generated. */
    public void onBoardsAdded(Runnable subscriber) {
        subscriptions.add(session.openDocument().subscribeToAddedBoards(subscriber));
    }

    /** Tells {@code subscriber} the current trace, and every later one. */
    public void onTrace(Consumer<? super T> subscriber) {
        subscriptions.add(session.player().subscribeToTrace(subscriber));
    }

    /** Runs {@code subscriber} now, and whenever the step or the trace changes. */
    public void onStep(Runnable subscriber) {
        subscriptions.add(session.player().subscribeToStep(subscriber));
    }

    void onFrame(Runnable subscriber) {
        subscriptions.add(session.player().subscribeToFrames(subscriber));
    }

    /** Tells {@code subscriber} the current and every later value of something that outlives the tab's controls. */
    public <V extends @Nullable Object> void observe(ObservableValue<V> value, Consumer<? super V> subscriber) {
        subscriptions.add(value.subscribe(subscriber));
    }

    public Throttle newThrottle(Runnable task) {
        Throttle throttle = new Throttle(task);
        subscriptions.add(throttle::cancel);
        return throttle;
    }

    public <R> LatestJob<R> newLatestJob(String descriptionKey, Duration timeLimit) {
        LatestJob<R> job = new LatestJob<>(session.jobs(), Message.of(descriptionKey), timeLimit);
        subscriptions.add(job::cancel);
        return job;
    }

    /** Whether the document can be edited. */
    public ObservableValue<Boolean> editable() {
        BooleanProperty editable = new SimpleBooleanProperty();
        observe(session.openDocument().readOnlyProperty(), readOnly -> editable.set(!readOnly));
        return editable;
    }

    /** The opposite of {@link #editable}, to which a control's {@code disable} property can be bound. */
    public ObservableValue<Boolean> readOnly() {
        return editable().map(editable -> !editable);
    }

    /** Whether the document can be edited and {@code condition} holds, for an action that edits. */
    public ObservableValue<Boolean> editableAnd(ObservableValue<Boolean> condition) {
        return editable().flatMap(editable -> condition.map(holds -> editable && holds));
    }

    /** Controls for the puzzle's view options. */
    public OptionControls viewOptionControls() {
        ObjectProperty<OptionValues> values = new SimpleObjectProperty<>();
        observe(session.view().optionsProperty(), values::set);
        return new OptionControls(values, session.view()::setOption);
    }

    public void dispose() {
        subscriptions.forEach(Subscription::unsubscribe);
        subscriptions.clear();
    }
}
