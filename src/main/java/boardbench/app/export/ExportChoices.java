package boardbench.app.export;

import boardbench.export.ExportOptions;
import boardbench.export.format.ExportFormat;
import boardbench.puzzle.Option;
import boardbench.puzzle.OptionValues;
import boardbench.settings.Settings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/**
 * The options that the user chose for each kind of export, so that a dark PNG does not make the next book dark. Most
 * apply to every document and are kept in the settings file. The others last while their document is open.
 */
final class ExportChoices {
    private static final String PREFIX = "export-choice.";

    /** The options that describe one document, and would be wrong for another. */
    private static final Set<Option> DOCUMENT_OPTIONS =
            Set.of(ExportOptions.STEP, ExportOptions.STEPS, ExportOptions.TITLE, ExportOptions.SEPARATE_FILES);

    private static final List<Option> GENERAL_OPTIONS = ExportOptions.ALL.stream()
            .filter(option -> !DOCUMENT_OPTIONS.contains(option))
            .toList();

    private final Settings settings;
    private final Map<DocumentAndKind, OptionValues> byDocument = new HashMap<>();

    /** A file format and, for a PDF, one of the values of {@link ExportOptions#LAYOUT}. */
    record Kind(ExportFormat format, String layout) {
        Kind {
            layout = format == ExportFormat.PDF ? layout : ExportOptions.LAYOUT.defaultValue();
        }

        private String settingsPrefix() {
            return PREFIX + format.suffix() + "." + layout + ".";
        }
    }

    private record DocumentAndKind(UUID documentId, Kind kind) {}

    ExportChoices(Settings settings) {
        this.settings = settings;
    }

    OptionValues get(UUID documentId, Kind kind) {
        Map<String, String> stored = settings.withPrefix(kind.settingsPrefix());
        OptionValues values = byDocument.getOrDefault(new DocumentAndKind(documentId, kind), OptionValues.DEFAULTS);
        for (Option option : GENERAL_OPTIONS) {
            Optional<String> valid =
                    Optional.ofNullable(stored.get(option.name())).flatMap(option::parse);
            values = valid.isPresent() ? values.with(option, valid.get()) : values;
        }
        return values;
    }

    void remember(UUID documentId, Kind kind, OptionValues chosen) {
        Map<String, String> general = new HashMap<>();
        OptionValues rest = chosen;
        for (Option option : GENERAL_OPTIONS) {
            if (chosen.has(option)) {
                general.put(option.name(), chosen.get(option));
                rest = rest.without(option);
            }
        }
        byDocument.put(new DocumentAndKind(documentId, kind), rest.without(ExportOptions.STEP));
        settings.replaceWithPrefix(kind.settingsPrefix(), general);
        settings.storeInBackground();
    }
}
