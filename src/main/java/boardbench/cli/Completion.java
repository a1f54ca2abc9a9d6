package boardbench.cli;

import boardbench.board.Message;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(
        name = "completion",
        description = "Print a script that completes commands and options in Bash and Zsh.",
        footer = {"%nExample:", "  source <(boardbench completion)"})
final class Completion implements Callable<Integer> {
    private final Terminal terminal;
    private final picocli.CommandLine all;

    Completion(Terminal terminal, picocli.CommandLine all) {
        this.terminal = terminal;
        this.all = all;
    }

    @Override
    public Integer call() throws Refusal {
        terminal.print(Message.verbatim(picocli.AutoComplete.bash(all.getCommandName(), all)));
        return Exit.DONE;
    }
}
