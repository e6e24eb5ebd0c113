package snapjaw;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import snapjaw.files.Json;
import snapjaw.games.runner.career.Career;
import snapjaw.games.runner.model.Hat;
import snapjaw.games.runner.model.Skill;

/** The files in {@code format-2} were written by release 1.1.0. They never change, and every release must open them. */
class FormatTwoTest {
    @Test
    void aCareerKeepsItsPurchases() {
        Career career = Json.resource("format-2/career.json", Career.class);
        assertThat(career.coins()).isEqualTo(75);
        assertThat(career.team().hat()).isEqualTo(Hat.PARTY);
        assertThat(career.gear().hats()).contains(Hat.PARTY, Hat.CROWN);
        assertThat(career.gear().rank(Skill.GRIT)).isEqualTo(1);
        assertThat(career.gear().stock().values()).containsOnly(2);
    }
}
