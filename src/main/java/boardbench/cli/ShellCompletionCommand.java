package boardbench.cli;

import boardbench.i18n.Message;
import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
        name = "completion",
        description = "Print a script that completes commands and options in Bash and Zsh.",
        footer = {"%nExample:", "  source <(boardbench completion)"})
record ShellCompletionCommand(Terminal terminal, CommandLine root) implements Callable<Integer> {

    @Override
    public Integer call() throws CommandException {
        terminal.print(Message.verbatim(AutoComplete.bash(root.getCommandName(), root)));
        return ExitCode.DONE;
    }
}
