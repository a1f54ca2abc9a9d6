package boardbench.draw;

/** What a board lies on, and so the ground of its rulers. */
public enum Mount {
    /** Nothing: the rulers stand on the backdrop. */
    PLAIN(Ink.BACKDROP, Ink.MUTED),
    /** A wooden slab that carries the rulers too. */
    WOOD(Ink.WOOD, Ink.WOOD_LINE);

    final Ink ground;
    final Ink labels;

    Mount(Ink ground, Ink labels) {
        this.ground = ground;
        this.labels = labels;
    }
}
