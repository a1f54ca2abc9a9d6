package boardbench.ui.tab;

import boardbench.ui.tool.PlayTool;

/** The editor of a puzzle that can be solved by hand. */
public interface PlayableEditor extends Editor {
    /** Called when the mode is first shown. Its tool is a {@link PlayTool}. */
    ModeView createPlayMode();
}
