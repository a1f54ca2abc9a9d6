package boardbench.draw;

import java.util.List;

/** The preferred system fonts for Chinese, Japanese and Korean, which the bundled font does not cover. */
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

    /** The index of a family in the order of preference. Families that are not listed rank last. */
    public static int rank(String family) {
        return PREFERRED.contains(family) ? PREFERRED.indexOf(family) : PREFERRED.size();
    }
}
