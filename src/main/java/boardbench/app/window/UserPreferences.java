package boardbench.app.window;

import boardbench.i18n.Language;
import boardbench.settings.Settings;
import boardbench.ui.control.Theme;
import boardbench.ui.tab.ViewSettings;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** The choices of the View menu that all windows share. Each change is written to the settings file. */
final class UserPreferences {
    private final ViewSettings view;
    private final StringProperty languageTag = new SimpleStringProperty();

    UserPreferences(Settings settings) {
        view = ViewSettings.defaults(settings);
        languageTag.set(settings.getString("language", ""));
        view.theme().set(settings.getBoolean("dark", false) ? Theme.DARK : Theme.LIGHT);
        view.rulers().set(settings.getBoolean("rulers", true));
        view.reduceMotion().set(settings.getBoolean("calm", false));
        view.sidePanelWidth().set(settings.getInt("sidePanelWidth", ViewSettings.DEFAULT_SIDE_PANEL_WIDTH));
        languageTag.subscribe(UserPreferences::useLanguage);
        view.theme().subscribe(Theme::apply);
        Stream.<ObservableValue<?>>of(
                        languageTag, view.theme(), view.rulers(), view.reduceMotion(), view.sidePanelWidth())
                .forEach(property -> property.subscribe((before, now) -> store(settings)));
    }

    ViewSettings view() {
        return view;
    }

    /** The tag of the chosen language; empty for the system's language. */
    StringProperty languageTagProperty() {
        return languageTag;
    }

    private void store(Settings settings) {
        settings.set("language", languageTag.get());
        settings.set("dark", view.theme().get() == Theme.DARK);
        settings.set("rulers", view.rulers().get());
        settings.set("calm", view.reduceMotion().get());
        settings.set("sidePanelWidth", view.sidePanelWidth().get());
        settings.storeInBackground();
    }

    /** The display locale sets the language of JavaFX's own context menus. */
    private static void useLanguage(String tag) {
        Language.setCurrent(tag.isEmpty() ? Language.ofSystem() : Language.of(tag));
        Locale.setDefault(Locale.Category.DISPLAY, Language.current().locale());
    }
}
