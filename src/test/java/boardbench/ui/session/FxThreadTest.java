package boardbench.ui.session;

import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.BeforeAll;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** Starts the JavaFX toolkit without a window, for state that uses its thread. */
abstract class FxThreadTest {
    final JobRunner jobs = new JobRunner();

    @BeforeAll
    static void startToolkit() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
    }

    static <T> T onUi(Callable<T> action) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(action));
    }

    static void runOnUi(Runnable action) {
        WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(action));
    }

    static void waitFor(Callable<Boolean> condition) throws TimeoutException {
        WaitForAsyncUtils.waitFor(10, TimeUnit.SECONDS, () -> onUi(condition));
    }

    /** Runs an action, and returns the first error that then reaches the UI thread's uncaught-exception handler. */
    static Throwable uncaughtErrorAfter(Runnable action) throws Exception {
        CompletableFuture<Throwable> error = new CompletableFuture<>();
        runOnUi(() -> Thread.currentThread().setUncaughtExceptionHandler((thread, thrown) -> error.complete(thrown)));
        try {
            runOnUi(action);
            return error.get(10, TimeUnit.SECONDS);
        } finally {
            runOnUi(() -> Thread.currentThread().setUncaughtExceptionHandler(null));
        }
    }
}
