package snapjaw.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

class SheetTest {
    @Test
    void aNameThatLooksLikeAFormulaStaysText() {
        Sheet sheet = new Sheet(List.of(List.of("=1+1", "@me", "a,\"b\"", "악어", "12")));
        assertThat(new String(sheet.csv(), StandardCharsets.UTF_8))
                .isEqualTo("\uFEFF'=1+1,'@me,\"a,\"\"b\"\"\",악어,12\r\n");
    }

    @Test
    void textLinesUpItsColumns() {
        Sheet sheet = new Sheet(List.of(List.of("Player", "Wins"), List.of("Al", "3")));
        assertThat(sheet.text()).isEqualTo("Player  Wins\nAl      3\n");
    }
}
