package boardbench.go.view;

import boardbench.core.Size;
import boardbench.draw.BoardBackground;
import boardbench.draw.Pen;
import boardbench.draw.Picture;
import boardbench.draw.ShapeStyle;
import boardbench.go.model.StoneColour;
import boardbench.go.solve.Position;

/** A position without lines or marks, which would only blur a picture that has four pixels to a point. */
record GoThumbnail(Size size, Position position) implements Picture {
    @Override
    public int rows() {
        return size.rows();
    }

    @Override
    public int columns() {
        return size.columns();
    }

    @Override
    public BoardBackground background() {
        return BoardBackground.WOOD;
    }

    @Override
    public void paint(Pen pen) {
        pen.visible().forEach((row, column) -> {
            StoneColour stone = position.at(row, column);
            if (stone != null) {
                pen.disc(column + 0.5, row + 0.5, 0.48, ShapeStyle.fill(pen.colour(GoBoardPicture.themeColour(stone))));
            }
        });
    }
}
