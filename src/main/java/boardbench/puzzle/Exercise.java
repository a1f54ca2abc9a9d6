package boardbench.puzzle;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.draw.Picture;
import boardbench.draw.page.LayoutBlock;
import boardbench.draw.page.PageBuilder;
import boardbench.i18n.Message;
import java.util.List;

/**
 * One task on a worksheet, with its answer.
 *
 * @param instructions what to do in this kind of task; a worksheet prints it once, below its title
 * @param prompt a few words about this task, such as "Black to play"
 * @param answerCaption a few words about the answer
 * @param warnings what the teacher should know before printing. Each is a sentence about this task
 */
public record Exercise(
        Message instructions,
        Message prompt,
        Picture question,
        Message answerCaption,
        Picture answer,
        Notes answerNotes,
        List<Message> warnings) {
    /** Lays out the lines below an answer's picture, such as a Go figure's footnotes. */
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
}
