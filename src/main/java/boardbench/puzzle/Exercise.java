package boardbench.puzzle;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.draw.Picture;
import boardbench.draw.page.LayoutBlock;
import boardbench.draw.page.PageBuilder;
import boardbench.i18n.Message;
import boardbench.option.Option;
import boardbench.option.OptionValues;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One task on a worksheet, with its answer.
 *
 * @param instructions what to do in this kind of task; a worksheet prints it once, below its title
 * @param prompt a few words about this task, such as "Black to play"
 * @param answerCaption a few words about the answer
 * @param answer null if there is nothing to solve
 * @param warnings what the teacher should know before printing. Each is a sentence about this task
 * @param section the part of a booklet that it belongs to
 * @param sharesScale whether its cells have one size with those of all other such exercises. Otherwise only pictures with
 *     the same rows and columns do
 */
public record Exercise(
        Message instructions,
        Message prompt,
        Picture question,
        Message answerCaption,
        @Nullable Picture answer,
        Notes answerNotes,
        List<Message> warnings,
        Optional<Section> section,
        boolean sharesScale) {
    public Exercise(
            Message instructions,
            Message prompt,
            Picture question,
            Message answerCaption,
            @Nullable Picture answer,
            Notes answerNotes,
            List<Message> warnings) {
        this(instructions, prompt, question, answerCaption, answer, answerNotes, warnings, Optional.empty(), false);
    }

    /** A board that is only shown, such as the plan of an experiment. */
    public static Exercise withoutAnswer(Message explanation, Message caption, Picture picture) {
        return new Exercise(explanation, caption, picture, caption, null, Notes.NONE, List.of());
    }

    public Exercise inSection(Section other) {
        return new Exercise(
                instructions,
                prompt,
                question,
                answerCaption,
                answer,
                answerNotes,
                warnings,
                Optional.of(other),
                sharesScale);
    }

    public Exercise withSharedScale() {
        return new Exercise(
                instructions, prompt, question, answerCaption, answer, answerNotes, warnings, section, true);
    }

    /** Sections are printed in the order of their ranks, each under its heading. */
    public record Section(int rank, Message heading) {}

    /** Lays out the lines below an answer's picture, such as footnotes. */
    public interface Notes {
        Notes NONE = (pageBuilder, width, textSize) -> List.of();

        List<LayoutBlock> layOut(PageBuilder pageBuilder, double width, double textSize);
    }

    /** Turns the boards of one puzzle into exercises. */
    public interface Factory<B> {
        /**
         * The exercises of a board. There is one, unless the board is itself a collection.
         *
         * @throws BadInputException if the board has no answer to print
         */
        List<Exercise> exercises(B board, JudgeFormat<B> format, TaskMonitor monitor) throws BadInputException;
    }

    /** A factory whose exercises depend on options, or on the name of the board. */
    public interface ConfigurableFactory<B> extends Factory<B> {
        List<Option<?>> options();

        /** Whether the exercises are printed with rulers unless the user says otherwise. */
        boolean hasRulers();

        Factory<B> configured(OptionValues values, String boardName);
    }
}
