package boardbench.app;

import boardbench.board.Language;
import boardbench.board.Message;
import boardbench.board.Words;
import boardbench.ui.EastAsianFont;
import boardbench.ui.Jobs;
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

    LanguageMenu(Settings settings, Tabs tabs) {
        super(Words.of("app.view.language"));
        ToggleGroup group = new ToggleGroup();
        Map<String, String> titles = new LinkedHashMap<>(Map.of("", Words.of("app.view.language.system")));
        Stream.of(Language.values()).forEach(language -> titles.put(language.tag(), language.ownName()));
        titles.forEach((tag, title) -> {
            RadioMenuItem item = new RadioMenuItem(title);
            item.setToggleGroup(group);
            item.setSelected(settings.text(SETTING, "").equals(tag));
            item.setOnAction(event -> {
                settings.set(SETTING, tag);
                Jobs.daemon(settings::store).start();
                tabs.current().notices().result(Message.of("app.view.language.later", title));
            });
            getItems().add(item);
        });
        setOnShowing(event ->
                EastAsianFont.provide(tabs.node().getScene().getStylesheets(), String.join("", titles.values())));
    }

    /** Makes the remembered language the current one, for JavaFX's own menus too. */
    static void apply(Settings settings) {
        String tag = settings.text(SETTING, "");
        Language.use(tag.isEmpty() ? Language.ofSystem() : Language.of(tag));
        Locale.setDefault(Locale.Category.DISPLAY, Language.current().locale());
    }
}
