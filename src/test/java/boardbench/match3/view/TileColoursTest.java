package boardbench.match3.view;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.draw.Palette;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TileColoursTest {
    /** Normal vision, then protanopia, deuteranopia and tritanopia (Machado, Oliveira and Fernandes, 2009), in linear RGB. */
    private static final double[][] VISIONS = {
        {1, 0, 0, 0, 1, 0, 0, 0, 1},
        {0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998},
        {0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.011820, 0.042940, 0.968881},
        {1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.303900}
    };

    /** From linear sRGB to XYZ, relative to the white point. */
    private static final double[] TO_XYZ = {0.4339, 0.3762, 0.1899, 0.2126, 0.7152, 0.0722, 0.0177, 0.1095, 0.8728};

    private static double[] multiply(double[] matrix, double[] v) {
        return IntStream.of(0, 3, 6)
                .mapToDouble(i ->
                        Math.max(0, Math.min(1, matrix[i] * v[0] + matrix[i + 1] * v[1] + matrix[i + 2] * v[2])))
                .toArray();
    }

    private static double[] lab(int rgb, double[] vision) {
        double[] linear = IntStream.of(16, 8, 0)
                .mapToDouble(shift -> (rgb >> shift & 0xFF) / 255.0)
                .map(c -> c <= 0.04045 ? c / 12.92 : Math.pow((c + 0.055) / 1.055, 2.4))
                .toArray();
        double[] f = Arrays.stream(multiply(TO_XYZ, multiply(vision, linear)))
                .map(t -> t > 0.008856 ? Math.cbrt(t) : 7.787 * t + 16.0 / 116)
                .toArray();
        return new double[] {116 * f[1] - 16, 500 * (f[0] - f[1]), 200 * (f[1] - f[2])};
    }

    @ParameterizedTest
    @EnumSource(
            value = Palette.class,
            names = {"LIGHT", "DARK"})
    void theFirstSixColoursDifferForEveryKindOfColourBlindness(Palette palette) {
        for (double[] vision : VISIONS) {
            for (int first = 1; first <= 6; first++) {
                for (int second = 1; second < first; second++) {
                    double[] a = lab(TilePainter.themeColour(first).resolve(palette), vision);
                    double[] b = lab(TilePainter.themeColour(second).resolve(palette), vision);
                    assertThat(Math.hypot(a[0] - b[0], Math.hypot(a[1] - b[1], a[2] - b[2])))
                            .as("the CIELAB distance of colours %d and %d", first, second)
                            .isGreaterThan(28);
                }
            }
        }
    }
}
