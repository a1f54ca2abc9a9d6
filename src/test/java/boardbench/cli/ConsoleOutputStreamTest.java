package boardbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConsoleOutputStreamTest {
    /** The properties are those of Java 17 and Java 25, on a console and on a pipe. */
    @ParameterizedTest
    @CsvSource({
        "Windows 11, sun.stderr.encoding, ms936, GBK",
        "Windows 11, unset, '', UTF-8",
        "Windows 11, stderr.encoding, ms936, GBK",
        "Windows 11, stderr.encoding, GBK, UTF-8",
        "Linux, stderr.encoding, GB18030, UTF-8"
    })
    void onlyAWindowsConsoleGetsItsOwnCharset(String system, String key, String value, String expected)
            throws IOException {
        Properties properties = new Properties();
        properties.putAll(Map.of("os.name", system, "native.encoding", "GBK", key, value));
        ByteArrayOutputStream written = new ByteArrayOutputStream();
        OutputStream out = ConsoleOutputStream.wrapIfConsole(written, "stderr", properties);
        for (byte b : "第 1 行\n".getBytes(UTF_8)) {
            out.write(b);
        }
        assertThat(written.toByteArray()).isEqualTo("第 1 行\n".getBytes(Charset.forName(expected)));
    }
}
