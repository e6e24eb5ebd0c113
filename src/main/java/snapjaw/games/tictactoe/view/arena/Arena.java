package snapjaw.games.tictactoe.view.arena;

import java.util.OptionalInt;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.layout.Pane;
import snapjaw.games.tictactoe.bout.Setup;
import snapjaw.games.tictactoe.model.Match;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Side;
import snapjaw.ui.RunView;

/** The board between its two contenders. Play, review, puzzles and replays all show a match through this. */
public final class Arena {
    private final Parent root;
    private final BoardView board;
    private final Seat left;
    private final Seat right;
    private Setup setup;
    private Motif motif;
    private Match match;

    @FXML
    private Pane boardPane;

    @FXML
    private Pane leftPane;

    @FXML
    private Pane rightPane;

    public Arena(RunView.Host host, Setup setup, Match match) {
        this.setup = setup;
        this.match = match;
        motif = Motif.chosen(host.arcade().store().settings());
        root = host.screen().loadFxml("arena", this);
        board = new BoardView(host, boardPane, setup, motif, match.position());
        left = new Seat(host, setup.left().animal(), motif, true);
        right = new Seat(host, setup.right().animal(), motif, false);
        leftPane.getChildren().add(left.node());
        rightPane.getChildren().add(right.node());
        reset(setup, match);
    }

    public Parent node() {
        return root;
    }

    public BoardView board() {
        return board;
    }

    public Seat seat(int seat) {
        return seat == setup.leftSeat() ? left : right;
    }

    public Seat seatToAct() {
        return seat(match.seatToAct());
    }

    /** The seat on the right, which is the computer's if it plays. */
    public Seat rival() {
        return right;
    }

    public Side leftSide() {
        return match.sideOf(setup.leftSeat());
    }

    public Motif motif() {
        return motif;
    }

    public String backdrop() {
        return motif.backdrop(setup.right().animal());
    }

    public Setup setup() {
        return setup;
    }

    /** Rasterises the large sprites; for a screen's {@code load}. */
    public void load() {
        board.load();
        left.load();
        right.load();
    }

    public void setMotif(Motif chosen) {
        motif = chosen;
        left.setMotif(motif);
        right.setMotif(motif);
        board.reset(setup, motif, match.position());
        showPlates();
    }

    /** Sets up another game, with nothing dropping in. */
    public void reset(Setup players, Match start) {
        setup = players;
        board.reset(setup, motif, start.position());
        for (int seat = 0; seat < 2; seat++) {
            seat(seat).setAnimal(setup.at(seat).animal());
            seat(seat).hush();
        }
        match = start;
        show(start);
    }

    /** Moves on, or back, to another moment of the game. The characters react to what anyone can see. */
    public void show(Match next) {
        Position position = next.position();
        if (position.stoneCount() > match.position().stoneCount()) {
            seatToAct().hop();
            if (board.hint() != Position.NO_CELL) {
                seatToAct().hush();
            }
            watch(position.lastMove());
        }
        match = next;
        board.show(position);
        showPlates();
        if (position.isOver()) {
            end(position.winner().stream().mapToInt(next::seatOf).findFirst());
        } else {
            for (int seat = 0; seat < 2; seat++) {
                seat(seat).setActive(seat == next.seatToAct());
                seat(seat).feel(seat == next.seatToAct() ? Mood.THINKING : Mood.CALM);
            }
        }
    }

    /** One cheers and the other weeps, unless neither has won. */
    public void end(OptionalInt winningSeat) {
        Mood otherwise = winningSeat.isEmpty() ? Mood.CALM : Mood.SAD;
        for (int seat = 0; seat < 2; seat++) {
            boolean won = winningSeat.equals(OptionalInt.of(seat));
            seat(seat).setActive(won);
            seat(seat).feel(won ? Mood.JOYFUL : otherwise);
        }
    }

    /** Shows on both faces how the game is going, given the chance of the side to move. */
    public void judge(double chance) {
        int mover = match.seatOf(match.position().toMove());
        Mood.facing(chance).ifPresent(seat(mover)::feel);
        Mood.facing(1 - chance).ifPresent(seat(1 - mover)::feel);
    }

    /** Turns all eyes to a cell. */
    public void watch(int cell) {
        left.watch(board.inScene(cell));
        right.watch(board.inScene(cell));
    }

    private void showPlates() {
        for (int seat = 0; seat < 2; seat++) {
            seat(seat).showPlate(setup, seat, motif, match);
        }
    }

    public void tick() {
        board.tick();
        left.tick();
        right.tick();
    }

    public void paintIfDue() {
        board.paintIfDue();
        left.paintIfDue();
        right.paintIfDue();
    }

    public void paint() {
        board.paint();
        left.paint();
        right.paint();
    }
}
