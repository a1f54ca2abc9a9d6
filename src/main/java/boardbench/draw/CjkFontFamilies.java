package boardbench.draw;

import java.util.List;

/** The system fonts that best go with the bundled typeface for Chinese, Japanese and Korean. */
public final class CjkFontFamilies {
    public static final List<String> PREFERRED = List.of(
            "Noto Sans CJK SC",
            "Source Han Sans SC",
            "Microsoft YaHei",
            "PingFang SC",
            "WenQuanYi Micro Hei",
            "WenQuanYi Zen Hei",
            "Microsoft JhengHei",
            "Yu Gothic",
            "Hiragino Sans",
            "Malgun Gothic",
            "Apple SD Gothic Neo",
            "Droid Sans Fallback");

    private CjkFontFamilies() {}

    /** A family's place in the order of preference; all others come last. */
    public static int rank(String family) {
        return PREFERRED.contains(family) ? PREFERRED.indexOf(family) : PREFERRED.size();
    }
}
