package boardbench.draw;

/** A picture that paints over another one, and has its size, rulers, background and corner radius. */
public interface ForwardingPicture extends Picture {
    /** The picture underneath. */
    Picture board();

    @Override
    default int rows() {
        return board().rows();
    }

    @Override
    default int columns() {
        return board().columns();
    }

    @Override
    default AxisLabels axes() {
        return board().axes();
    }

    @Override
    default BoardBackground background() {
        return board().background();
    }

    @Override
    default double cornerRadius() {
        return board().cornerRadius();
    }
}
