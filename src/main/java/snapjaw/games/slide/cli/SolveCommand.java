package snapjaw.games.slide.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import snapjaw.core.BadInputException;
import snapjaw.files.TextLines;
import snapjaw.games.slide.model.BoardParser;
import snapjaw.games.slide.model.Move;
import snapjaw.games.slide.solver.Solution;
import snapjaw.games.slide.solver.Solver;

/** Solves lines on every core, and prints each answer as soon as those before it are out. */
@Command(
        name = "solve",
        description = {
            "Reads boards such as 1 2 3/4 0 6/7 5 8, a line each, and prints LENGTH<TAB>MOVES for each.",
            "A move is the way the tile slides: U, D, L or R, with an optional count.",
            "Answers are the shortest possible on 4x4 and on boards of up to 12 cells."
        })
final class SolveCommand implements Callable<Integer> {
    /** How far the reading may run ahead of the printing, in lines. */
    private static final int LOOK_AHEAD = 1024;

    private static final Duration SILENT_SEARCH = Duration.ofSeconds(1);
    private static final ThreadLocal<Solver> SOLVER = ThreadLocal.withInitial(Solver::new);

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", arity = "0..1", description = "Standard input by default.")
    private @Nullable Path file;

    private final Semaphore room = new Semaphore(LOOK_AHEAD);
    private CompletableFuture<?> printed = CompletableFuture.completedFuture(null);
    private int linesRead;
    private int titleLine;
    private boolean failed;

    @Override
    public Integer call() {
        int cores = Runtime.getRuntime().availableProcessors();
        try (ExecutorService workers = Executors.newFixedThreadPool(cores)) {
            TextLines.forEach(file, (line, number) -> read(line, number, workers));
            printed.join();
        }
        if (linesRead == 0 && !spec.commandLine().getOut().checkError()) {
            spec.commandLine().getErr().println("the input holds no board");
        } else if (titleLine > 0 && linesRead == 1) {
            refuse(titleLine, "this is not a board, and none follows; write one as 1 2 3/4 0 6/7 5 8");
        }
        return failed ? ExitCode.SOFTWARE : ExitCode.OK;
    }

    private void read(String line, int number, ExecutorService workers) {
        // Once the reader of a pipe has gone, as after `| head`, there is nobody to solve the rest for.
        if (spec.commandLine().getOut().checkError() || BoardParser.isBlank(line) || BoardParser.isComment(line)) {
            return;
        }
        if (linesRead++ == 0 && BoardParser.isTitle(line)) {
            titleLine = number;
            remark(number, "skipped as a title");
            return;
        }
        Supplier<Runnable> work = () -> answer(line, number);
        room.acquireUninterruptibly();
        printed = printed.thenAcceptBoth(CompletableFuture.supplyAsync(work, workers), (before, print) -> print.run())
                .whenComplete((done, failure) -> room.release());
    }

    /** Solves one line, and returns how to print the outcome. */
    private Runnable answer(String line, int number) {
        try {
            long quietUntil = System.nanoTime() + SILENT_SEARCH.toNanos();
            Solution solution = SOLVER.get().best(BoardParser.parse(line), length -> {
                if (System.nanoTime() - quietUntil > 0) {
                    remark(number, "needs at least " + length + " moves; still searching");
                }
            });
            return () -> print(number, solution);
        } catch (BadInputException problem) {
            return () -> refuse(number, problem.getMessage());
        }
    }

    private void print(int number, Solution solution) {
        spec.commandLine().getOut().println(solution.length() + "\t" + Move.formatAll(solution.moves()));
        if (!solution.shortest()) {
            remark(number, solution.length() + " moves, not proven shortest");
        }
    }

    private void refuse(int number, String cause) {
        failed = true;
        remark(number, cause);
    }

    private void remark(int number, String text) {
        spec.commandLine().getErr().println("line " + number + ": " + text);
    }
}
