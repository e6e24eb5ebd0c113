package snapjaw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import snapjaw.core.BadInputException;
import snapjaw.core.Engine;
import snapjaw.core.Level;
import snapjaw.core.Replay;
import snapjaw.core.Run;
import snapjaw.files.Campaign;
import snapjaw.files.Damage;
import snapjaw.files.Json;
import snapjaw.files.Replays;

/** A damaged level or replay either still plays or is refused with a message. It never crashes or hangs. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DamagedFilesTest {
    private static final int TRIES = Integer.getInteger("damage.tries", 150);
    private static final int TICKS_PLAYED = 20;

    static Stream<Named<Campaign<?, ?>>> campaigns() {
        return Games.all().stream()
                .flatMap(game -> game.campaign().stream())
                .map(campaign -> Named.of(campaign.engine().game(), campaign));
    }

    @ParameterizedTest
    @MethodSource("campaigns")
    <L extends Level, I> void levels(Campaign<L, I> campaign) {
        Engine<L, I, ?, ?> engine = campaign.engine();
        List<byte[]> files =
                campaign.ids().stream().map(campaign::level).map(Json::bytes).toList();
        damage(files, json -> {
            Run<L, I, ?, ?> run = engine.start(Json.parse(json, "level", engine.levelType()), 0);
            while (run.tick() < TICKS_PLAYED) {
                run.step(engine.idle());
            }
        });
    }

    @ParameterizedTest
    @MethodSource("campaigns")
    <L extends Level, I> void replays(Campaign<L, I> campaign) {
        Engine<L, I, ?, ?> engine = campaign.engine();
        List<byte[]> files = campaign.ids().stream()
                .flatMap(id -> campaign.solution(id).stream())
                .map(Json::bytes)
                .toList();
        damage(files, json -> {
            Replay<L, I> replay = Replays.parse(json, "replay", engine);
            Run<L, I, ?, ?> run = engine.start(replay.level(), replay.seed());
            replay.inputs().forEach(span -> run.step(span.input()));
        });
    }

    private static void damage(List<byte[]> files, Consumer<byte[]> use) {
        int refused = 0;
        for (int seed = 0; seed < TRIES; seed++) {
            byte[] damaged = Damage.of(files.get(seed % files.size()), seed);
            Throwable problem = catchThrowable(() -> use.accept(damaged));
            if (problem != null) {
                assertThat(problem)
                        .as(() -> new String(damaged, StandardCharsets.UTF_8))
                        .isInstanceOf(BadInputException.class)
                        .hasMessageNotContainingAny("java.", "snapjaw.", "Exception");
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(TRIES / 2);
    }
}
