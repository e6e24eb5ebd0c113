package snapjaw.games.slide.solver;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;
import snapjaw.files.Resources;
import snapjaw.games.slide.model.Grid;

/**
 * The pattern tables, each loaded once for all the searches that are using it. The build writes the 4x4 one, which takes seconds; smaller
 * ones take milliseconds, and are made when first needed.
 */
public final class Tables {
    private static final Grid FIFTEEN = Grid.square(4);
    private static final int MAX_SMALL_CELLS = 12;

    /** Raise the number whenever the partition or the order of the entries changes. */
    private static final String FILE_NAME = "slide-4x4-v1.table";

    /** Held weakly: a table that no search uses is collected, which unmaps its file. */
    private static final Map<Grid, WeakReference<PatternTable>> LOADED = new HashMap<>();

    private Tables() {}

    /** Run by the build: writes the 4x4 table into the given folder, unless it is there already. */
    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args[0]));
        Partition partition = new Partition(FIFTEEN);
        Path file = folder.resolve(FILE_NAME);
        if (isWhole(file, partition)) {
            return;
        }
        Path draft = folder.resolve(FILE_NAME + ".part");
        try (FileChannel out = FileChannel.open(
                draft, StandardOpenOption.CREATE, StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.WRITE)) {
            ByteBuffer table = TableBuilder.build(partition);
            while (table.hasRemaining()) {
                out.write(table);
            }
        }
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Whether boards of this size can be solved in the fewest possible moves. */
    public static boolean cover(Grid grid) {
        return grid.equals(FIFTEEN) || grid.cells() <= MAX_SMALL_CELLS;
    }

    static synchronized PatternTable of(Grid grid) {
        if (!cover(grid)) {
            throw new IllegalArgumentException("No table covers " + grid);
        }
        PatternTable table = LOADED.containsKey(grid) ? LOADED.get(grid).get() : null;
        if (table == null) {
            table = load(grid);
            LOADED.put(grid, new WeakReference<>(table));
        }
        return table;
    }

    private static PatternTable load(Grid grid) {
        Partition partition = new Partition(grid);
        Path file = Resources.generated().resolve(FILE_NAME);
        boolean shipped = grid.equals(FIFTEEN) && isWhole(file, partition);
        return new PatternTable(partition, shipped ? map(file) : TableBuilder.build(partition));
    }

    private static boolean isWhole(Path file, Partition partition) {
        return file.toFile().length() == partition.tableBytes();
    }

    private static ByteBuffer map(Path file) {
        try (FileChannel in = FileChannel.open(file)) {
            return in.map(FileChannel.MapMode.READ_ONLY, 0, in.size());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
