package snapjaw.shell;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import snapjaw.core.Daily;
import snapjaw.core.Engine;
import snapjaw.core.Outcome;
import snapjaw.core.Replay;
import snapjaw.core.Rules;
import snapjaw.core.Turns;
import snapjaw.store.Store;
import snapjaw.ui.Achievement;
import snapjaw.ui.Arcade;
import snapjaw.ui.Game;
import snapjaw.ui.PlayRequest;
import snapjaw.ui.ReplayKind;
import snapjaw.ui.RunView;
import snapjaw.ui.Screen;
import snapjaw.ui.play.Control;
import snapjaw.ui.play.Remappable;

/** Counting to three: all that the shell needs of a game. */
public record SampleGame(String id) implements Game, Remappable {
    public static final SampleGame ALPHA = new SampleGame("alpha");
    public static final SampleGame BETA = new SampleGame("beta");
    public static final List<Game> BOTH = List.of(ALPHA, BETA);
    public static final Control JUMP = Control.of("beta.jump", KeyCode.SPACE);
    public static final Control DUCK = Control.of("beta.duck", KeyCode.DOWN);

    /** What a cabinet or a daily challenge opened. */
    public static final class Table extends Screen {
        public final String opened;

        Table(Arcade arcade, String game, String opened) {
            super(arcade, "lobby");
            this.opened = game + " " + opened;
        }
    }

    private static final class Counting implements Rules<Integer, Integer>, RunView<Turns.Input, Integer> {
        @Override
        public Integer apply(Integer total, Integer move) {
            return total + move;
        }

        @Override
        public Outcome outcome(Integer total) {
            return total >= 3 ? Outcome.WON : Outcome.PLAYING;
        }

        @Override
        public Integer parse(String text) {
            return Integer.valueOf(text);
        }

        @Override
        public String format(Integer move) {
            return move.toString();
        }

        @Override
        public void ticked(Turns.Input input, List<Integer> events) {}

        @Override
        public void draw(GraphicsContext g, double blend) {}
    }

    public Replay<Integer, Turns.Input> win() {
        return Turns.replay(engine(), 0, List.of(1, 2), move -> 500L * move);
    }

    @Override
    public Screen home(Arcade arcade) {
        return new Table(arcade, id, "home");
    }

    @Override
    public Function<Arcade, Screen> prepare(PlayRequest request) {
        return this::home;
    }

    @Override
    public String progress(Store store) {
        return store.results().bests(id).size() + " levels of " + id;
    }

    @Override
    public Screen daily(Arcade arcade, Daily daily) {
        return new Table(arcade, id, daily.level());
    }

    @Override
    public List<Achievement> achievements() {
        return List.of(new Achievement(
                id + ".feat", "ui/star", 2, store -> store.results().bests(id).size()));
    }

    @Override
    public ReplayKind<?, ?, ?, ?> replays() {
        return new ReplayKind<>(engine(), (host, run) -> new Counting(), Optional.empty());
    }

    @Override
    public List<Control> controls() {
        return id.equals("beta") ? List.of(JUMP, DUCK) : List.of();
    }

    private Engine<Integer, Turns.Input, Integer, Turns<Integer, Integer>> engine() {
        return Turns.engine(id, 1, Integer.class, start -> new Turns<>(new Counting(), start, total -> total));
    }
}
