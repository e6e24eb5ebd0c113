package snapjaw.games.tictactoe.view;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.core.BadInputException;
import snapjaw.core.Ids;
import snapjaw.games.tictactoe.bout.Animal;
import snapjaw.games.tictactoe.bout.Bout;
import snapjaw.games.tictactoe.bout.Contender;
import snapjaw.games.tictactoe.bout.Minds;
import snapjaw.games.tictactoe.bout.Pasted;
import snapjaw.games.tictactoe.bout.Setup;
import snapjaw.games.tictactoe.model.Match;
import snapjaw.games.tictactoe.model.Move;
import snapjaw.games.tictactoe.model.Side;
import snapjaw.games.tictactoe.model.Transcript;
import snapjaw.games.tictactoe.view.arena.Mood;
import snapjaw.games.tictactoe.view.arena.Seat;
import snapjaw.games.tictactoe.view.arena.Titles;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Pasteboard;
import snapjaw.ui.Text;

/** A game between two people, or against the computer. */
public final class BoutScreen extends TableScreen {
    private final Opponent opponent = new Opponent(this);
    private final Banter banter = new Banter(this, arena);
    private final Ending ending = new Ending(arcade, this, () -> nextRival().map(rival -> () -> challenge(rival)));
    private final Coaching coaching;
    private final Button undo = Desk.tool("tictactoe.undo", FontAwesomeSolid.UNDO, this::undo);
    private final Button redo = Desk.tool("tictactoe.redo", FontAwesomeSolid.REDO, this::redo);
    private final Button copy = Buttons.hud("tictactoe.copy", FontAwesomeSolid.COPY, this::copy);
    private final Button paste = Buttons.hud("tictactoe.paste", FontAwesomeSolid.PASTE, this::paste);
    private Bout bout;
    private Minds minds;

    /** The game that a restart or a paste pushed aside, which Undo brings back. */
    private @Nullable Bout setAside;

    public BoutScreen(Arcade arcade, Bout bout, long seed) {
        this(arcade, bout, new Minds(bout.setup().variant(), seed));
    }

    BoutScreen(Arcade arcade, Bout bout, Minds minds) {
        super(arcade, bout.setup(), bout.match());
        this.bout = bout;
        this.minds = minds;
        coaching = new Coaching(arcade, this, minds, () -> this.bout.markAssisted());
        bind(Controls.UNDO, undo::fire);
        bind(Controls.REDO, redo::fire);
    }

    @Override
    protected void shown() {
        super.shown();
        begin();
    }

    private void begin() {
        if (!bout.isOver()) {
            banter.greet(bout.setup());
        }
        proceed();
        ending.showRecord(bout);
    }

    private void start(Bout next) {
        setAside = bout.isUnderWay() ? bout : null;
        shelf.keepIfUnderWay(bout);
        bout = next;
        minds = minds.forBoard(next.setup().variant());
        arena.reset(next.setup(), next.match());
        setBackdrop(arena.backdrop());
        arcade.audio().play("tictactoe/sweep");
        begin();
    }

    /** Shows the game as it now stands, and sets going whoever has to think about it. */
    private void proceed() {
        opponent.stop();
        ending.cancel();
        clearAnnouncement();
        arena.show(bout.match());
        if (bout.isOver()) {
            arena.end(bout.winningSeat());
        }
        arena.board().setInviting(awaitsStone());
        input.follow();
        coaching.explainOdds(!bout.isOver());
        coaching.attend(minds, awaitsStone() && bout.match().phase() == Match.Phase.PLAY);
        banter.follow(bout, minds);
        refresh();
        letComputerThink();
    }

    private void letComputerThink() {
        if (!bout.isOver() && bout.toAct().computer() && !isPaused()) {
            opponent.think(bout, minds, this::play);
        }
    }

    private boolean awaitsStone() {
        return !bout.isOver()
                && !bout.toAct().computer()
                && bout.match().picks().isEmpty();
    }

    @Override
    protected void chosen(int cell) {
        if (awaitsStone() && allows(cell)) {
            play(List.of(new Move.Place(cell)));
        }
    }

    private void play(List<Move> moves) {
        Contender mover = bout.toAct();
        setAside = mover.computer() ? setAside : null;
        moves.forEach(bout::play);
        if (mover.computer() && !bout.canUndo()) {
            // The computer's opening move is no reason to give up a stored game.
            proceed();
        } else {
            changed();
        }
        if (bout.isOver()) {
            finish();
        } else if (moves.getFirst() instanceof Move.Pick pick && mover.computer()) {
            arcade.toast(Text.of("tictactoe.picked", Titles.name(mover), MoveList.words(arena, pick)));
        }
    }

    private void changed() {
        shelf.keep(bout);
        proceed();
    }

    private void finish() {
        banter.conclude(bout);
        ending.begin(bout);
    }

    private void undo() {
        if (setAside == null) {
            bout.undo();
            arcade.audio().play("tictactoe/sweep");
            changed();
        } else {
            start(setAside);
            setAside = null;
            changed();
        }
    }

    private void redo() {
        bout.redo();
        changed();
    }

    private void paste() {
        try {
            open(Pasteboard.text());
        } catch (BadInputException problem) {
            arcade.explain(Text.of("tictactoe.paste.failed", Text.of(problem)));
        }
    }

    @Override
    protected void dropped(Path file) {
        open(Pasted.textOf(file));
    }

    private void open(String text) {
        Setup setup = bout.setup();
        start(Pasted.parse(text, setup.variant(), setup.markOf(Side.FIRST)).between(setup));
    }

    @Override
    protected void refresh() {
        introduce(Titles.of(bout.setup().variant()));
        setStatus(Status.of(bout));
        showClocks();
        undo.setDisable(!bout.canUndo() && setAside == null);
        redo.setDisable(!bout.canRedo());
        listMoves(transcript(), transcript().moves().size());
        if (bout.isOver()) {
            desk.offer(afterwards());
        } else if (!bout.match().picks().isEmpty() && !bout.toAct().computer()) {
            desk.offer(picks());
        } else {
            desk.offer(List.of(undo, redo, coaching.hintButton(), coaching.oddsButton(), copy, paste));
        }
    }

    private List<Button> picks() {
        List<Button> buttons = new ArrayList<>(List.of(undo));
        for (Move.Pick pick : bout.match().picks()) {
            Button button = new Button(MoveList.words(arena, pick));
            button.setId("pick-" + Ids.of(pick));
            button.getStyleClass().add("small");
            button.setOnAction(event -> play(List.of(pick)));
            buttons.add(button);
        }
        buttons.get(1).getStyleClass().add("primary");
        return buttons;
    }

    private List<Button> afterwards() {
        Setup setup = bout.setup();
        Button review = Buttons.small(
                "tictactoe.review",
                FontAwesomeSolid.CHART_LINE,
                () -> arcade.show(new ReviewScreen(arcade, bout, minds)));
        Button swap = Buttons.round(
                "tictactoe.swapSides",
                FontAwesomeSolid.EXCHANGE_ALT,
                () -> start(new Bout(setup.startedByLeft(!setup.leftStarts()))));
        List<Button> buttons = new ArrayList<>(
                List.of(undo, review, swap, Buttons.small("tictactoe.rematch", FontAwesomeSolid.REDO, this::retry)));
        nextRival().filter(rival -> bout.computerLost()).ifPresent(rival -> {
            Button next = Buttons.small("ui.next", FontAwesomeSolid.ARROW_RIGHT, () -> challenge(rival));
            next.setText(Text.of("tictactoe.next", Titles.name(rival)));
            buttons.add(next);
        });
        buttons.getLast().getStyleClass().add("primary");
        return buttons;
    }

    private Optional<Contender> nextRival() {
        return bout.setup().right().animal().above(bout.setup().variant()).map(Animal::asComputer);
    }

    private void challenge(Contender rival) {
        Setup harder = bout.setup().between(bout.setup().left(), rival);
        shelf.remember(harder);
        start(new Bout(harder));
    }

    @Override
    protected void tick() {
        super.tick();
        if (bout.isOver()) {
            return;
        }
        int seat = bout.match().seatToAct();
        long before = bout.millisLeft(seat).orElse(Long.MAX_VALUE);
        bout.tick();
        long left = bout.millisLeft(seat).orElse(Long.MAX_VALUE);
        showClocks();
        if (bout.outOfTime()) {
            changed();
            finish();
        } else if (left < Seat.HURRY_MILLIS && left / 1000 != before / 1000) {
            arcade.audio().play("tictactoe/tick");
            arena.seat(seat).feel(Mood.WORRIED);
        }
    }

    private void showClocks() {
        for (int seat = 0; seat < 2; seat++) {
            arena.seat(seat).showClock(bout.millisLeft(seat));
        }
    }

    @Override
    protected Transcript transcript() {
        return bout.transcript();
    }

    @Override
    protected void keyPressed(KeyEvent event) {
        if (event.isShortcutDown() && event.getCode() == KeyCode.V) {
            paste();
        } else if (event.isShortcutDown() && event.isShiftDown() && event.getCode() == KeyCode.Z) {
            redo.fire();
        } else {
            super.keyPressed(event);
        }
    }

    @Override
    protected void coverChanged() {
        super.coverChanged();
        opponent.stop();
        letComputerThink();
    }

    @Override
    protected void focusLost() {
        if (bout.setup().minutes() > 0 && !bout.isOver()) {
            pause();
        }
    }

    @Override
    protected void hidden() {
        super.hidden();
        minds.release();
        shelf.keepIfUnderWay(bout);
    }

    @Override
    protected void retry() {
        start(new Bout(bout.setup()));
    }

    @Override
    protected void quit() {
        arcade.show(new SetupScreen(arcade));
    }
}
