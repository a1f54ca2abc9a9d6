package boardbench.app.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class StoredOptionsTest {
    @Test
    void optionsThatWereStoredUnderTheirMessageKeysGetTheirIds() {
        Map<String, String> upgraded = RememberedFileMigration.upgrade(Map.of(
                "format",
                "gfg",
                "format.tromino.option.order",
                "1342",
                "view.go.option.view",
                "position",
                "view.code.method",
                "1",
                "variation",
                "3:1"));
        assertThat(upgraded)
                .isEqualTo(Map.of(
                        "format",
                        "gfg",
                        "format.order",
                        "1342",
                        "view.view",
                        "position",
                        "view.method",
                        "1",
                        "selection.variation",
                        "3:1"));
        assertThat(RememberedFileMigration.upgrade(upgraded)).isEqualTo(upgraded);
    }
}
