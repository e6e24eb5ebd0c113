package snapjaw.games.tictactoe.protocol;

import java.io.PrintWriter;
import java.io.Reader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.protocol.Brain.Owner;
import snapjaw.games.tictactoe.solver.search.Budget;

/** A session of the Gomocup protocol: a command a line in, an answer a line out. */
public final class Gomocup {
    private static final Pattern SIZES = Pattern.compile("(\\d{1,4})\\s*,\\s*(\\d{1,4})");
    private static final int MAX_LISTED = Variant.MAX_SIDE * Variant.MAX_SIDE;
    private static final int WARM_UP_MOVES = 12;
    private static final int WARM_UP_NODES_A_MOVE = 15_000;

    private final Inbox inbox;
    private final PrintWriter out;
    private final Runnable onFirstStart;
    private final Info info = new Info();
    private @Nullable Brain brain;
    private boolean ended;

    public Gomocup(Reader in, PrintWriter out) {
        this(in, out, Gomocup::warmUp);
    }

    Gomocup(Reader in, PrintWriter out, Runnable onFirstStart) {
        this.onFirstStart = onFirstStart;
        this.inbox = new Inbox(in);
        this.out = out;
    }

    /** Answers commands until END or the end of the input. */
    public void run() {
        for (String line = nextLine(); !ended; line = nextLine()) {
            String[] parts = line.split("\\s+", 2);
            try {
                send(answer(parts[0], parts.length > 1 ? parts[1] : ""));
            } catch (Refusal refusal) {
                send("ERROR " + refusal.getMessage());
            }
        }
    }

    private void send(String line) {
        if (!line.isEmpty() && !ended) {
            out.println(line);
            out.flush();
        }
    }

    /** The end of the input reads as END, and nothing is read after that. */
    private String nextLine() {
        String line = ended ? Turn.END : inbox.take().orElse(Turn.END);
        ended = line.equals(Turn.END);
        return line;
    }

    private String answer(String command, String argument) {
        return switch (command) {
            case "START" -> start(argument + "," + argument);
            case "RECTSTART" -> start(argument);
            case "RESTART" -> {
                brain().replaceStones(Map.of());
                info.startGame();
                yield "OK";
            }
            case "INFO" -> {
                info.set(argument);
                yield "";
            }
            case "BEGIN" -> move();
            case "TURN" -> reply(brain().parse(argument));
            case "BOARD" -> board(listUntilDone());
            case "SWAP2BOARD" -> swap2(listUntilDone());
            case "TAKEBACK" -> {
                brain().takeBack(brain().parse(argument));
                yield "OK";
            }
            case "PLAY" -> {
                int cell = brain().parse(argument);
                brain().put(cell, Owner.US);
                yield brain().format(cell);
            }
            case "ABOUT" -> "name=\"Snapjaw\", version=\"1.0\", author=\"The Snapjaw project\"";
            default -> "UNKNOWN command";
        };
    }

    private String start(String sizes) {
        Matcher size = SIZES.matcher(sizes);
        if (!size.matches()) {
            throw new Refusal("expected START size, or RECTSTART width,height");
        }
        Brain fresh = new Brain(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)), info);
        if (brain == null) {
            onFirstStart.run();
        }
        brain = fresh;
        info.startGame();
        return "OK";
    }

    /** START is off the turn clock, so it is the time to load tables and get the search compiled. */
    private static void warmUp() {
        Info small = new Info();
        small.set("max_memory " + (80 << 20));
        Brain sparring = new Brain(15, 15, small);
        for (int i = 0; i < WARM_UP_MOVES; i++) {
            sparring.replaceStones(Map.of(112, Owner.THEM, 113, Owner.US, 127, Owner.THEM, 92 + i, Owner.US));
            sparring.move(Budget.nodes(WARM_UP_NODES_A_MOVE));
        }
    }

    /** A refused TURN leaves no stone, since the manager may change a limit and send it again. */
    private String reply(int theirs) {
        brain().put(theirs, Owner.THEM);
        try {
            return move();
        } catch (Refusal refusal) {
            brain().takeBack(theirs);
            throw refusal;
        }
    }

    private String move() {
        return onTheClock(turn -> brain().format(brain().move(turn.budget())));
    }

    private String onTheClock(Function<Turn, String> thinking) {
        if (ended) {
            return "";
        }
        Turn turn = new Turn(inbox, info);
        info.takeMemoryWarning().ifPresent(warning -> send("MESSAGE " + warning));
        String answer = thinking.apply(turn);
        ended = !turn.finish();
        return answer;
    }

    private String board(List<String> lines) {
        Map<Integer, Owner> stones = new LinkedHashMap<>();
        for (String line : lines) {
            int comma = line.lastIndexOf(',');
            Owner owner =
                    switch (line.substring(comma + 1).strip()) {
                        case "1" -> Owner.US;
                        case "2" -> Owner.THEM;
                        case "3" -> Owner.NOBODY;
                        default -> throw new Refusal("expected x,y,1 or x,y,2 or x,y,3");
                    };
            int cell = brain().parse(line.substring(0, Math.max(comma, 0)));
            if (stones.put(cell, owner) != null) {
                throw new Refusal(brain().format(cell) + " is listed twice");
            }
        }
        brain().replaceStones(stones);
        return move();
    }

    private String swap2(List<String> lines) {
        Brain player = brain();
        List<Integer> opening = lines.stream().map(player::parse).toList();
        return onTheClock(turn -> {
            List<Integer> cells = player.swap2(opening, turn.budget(), turn.allowedMillis());
            return cells.isEmpty() ? "SWAP" : cells.stream().map(player::format).collect(Collectors.joining(" "));
        });
    }

    /** Reads a whole list before any of it is judged, so that one bad line gets one answer. */
    private List<String> listUntilDone() {
        List<String> lines = new ArrayList<>();
        for (String line = nextLine(); !ended && !line.equals("DONE"); line = nextLine()) {
            if (lines.size() <= MAX_LISTED) {
                lines.add(line);
            }
        }
        return lines;
    }

    private Brain brain() {
        if (brain == null) {
            throw new Refusal("send START first");
        }
        return brain;
    }
}
