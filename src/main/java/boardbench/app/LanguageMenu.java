package boardbench.app;

import boardbench.i18n.Language;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.ui.control.CjkFont;
import boardbench.ui.session.JobRunner;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.ToggleGroup;

/** Chooses the language of the window, which it speaks from its next start. */
final class LanguageMenu extends Menu {
    private static final String SETTING = "language";

    LanguageMenu(Settings settings, PuzzleTabs tabs) {
        super(Messages.format("app.view.language"));
        ToggleGroup group = new ToggleGroup();
        Map<String, String> titles = new LinkedHashMap<>(Map.of("", Messages.format("app.view.language.system")));
        Stream.of(Language.values()).forEach(language -> titles.put(language.tag(), language.ownName()));
        titles.forEach((tag, title) -> {
            RadioMenuItem item = new RadioMenuItem(title);
            item.setToggleGroup(group);
            item.setSelected(settings.getString(SETTING, "").equals(tag));
            item.setOnAction(event -> {
                settings.set(SETTING, tag);
                JobRunner.daemonThread(settings::store).start();
                tabs.current().notifications().showResult(Message.of("app.view.language.later", title));
            });
            getItems().add(item);
        });
        setOnShowing(event ->
                CjkFont.addIfNeeded(tabs.node().getScene().getStylesheets(), String.join("", titles.values())));
    }

    /** Makes the remembered language the current one, for JavaFX's own menus too. */
    static void apply(Settings settings) {
        String tag = settings.getString(SETTING, "");
        Language.use(tag.isEmpty() ? Language.ofSystem() : Language.of(tag));
        Locale.setDefault(Locale.Category.DISPLAY, Language.current().locale());
    }
}
