package boardbench.ui.session;

import javafx.beans.property.LongProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.util.Subscription;

/** Tells subscribers that some state has changed, for state that is more than one property. */
final class ChangeNotifier {
    private final LongProperty revision = new SimpleLongProperty();

    /** Runs {@code subscriber} now, and after every change. */
    Subscription subscribe(Runnable subscriber) {
        return revision.subscribe(latest -> subscriber.run());
    }

    void fireChanged() {
        revision.set(revision.get() + 1);
    }
}
