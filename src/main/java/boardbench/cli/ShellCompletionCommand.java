package boardbench.cli;

import boardbench.i18n.Message;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(
        name = "completion",
        description = "Print a script that completes commands and options in Bash and Zsh.",
        footer = {"%nExample:", "  source <(boardbench completion)"})
final class ShellCompletionCommand implements Callable<Integer> {
    private final Terminal terminal;
    private final picocli.CommandLine all;

    ShellCompletionCommand(Terminal terminal, picocli.CommandLine all) {
        this.terminal = terminal;
        this.all = all;
    }

    @Override
    public Integer call() throws CommandException {
        terminal.print(Message.verbatim(picocli.AutoComplete.bash(all.getCommandName(), all)));
        return ExitCode.DONE;
    }
}
