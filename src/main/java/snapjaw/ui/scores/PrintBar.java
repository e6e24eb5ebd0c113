package snapjaw.ui.scores;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import javafx.print.Printer;
import javafx.print.PrinterJob;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.text.Font;
import javafx.stage.Window;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.core.BadInputException;
import snapjaw.files.Disk;
import snapjaw.files.Sheet;
import snapjaw.ui.Buttons;
import snapjaw.ui.FileDialogs;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;

/** The ways to take the table away: as a text file, as CSV, or on paper when there is a printer. */
final class PrintBar {
    private static final String TEXT = ".txt";
    private static final String CSV = ".csv";
    private static final int LINES_A_PAGE = 45;
    private static final double PRINT_POINTS = 10;

    private final Window window;
    private final Supplier<Sheet> sheet;
    private final HBox bar = new HBox();
    private final Label status = Labels.paragraph("", "print-status");

    PrintBar(Window window, Supplier<Sheet> sheet) {
        this.window = window;
        this.sheet = sheet;
        bar.managedProperty().bind(bar.visibleProperty());
        bar.setVisible(false);
    }

    Node node() {
        return bar;
    }

    void toggle() {
        bar.setVisible(!bar.isVisible());
        bar.getChildren()
                .setAll(
                        Buttons.plain("ui.print.text", FontAwesomeSolid.FILE_ALT, () -> choose(TEXT)),
                        Buttons.plain("ui.print.csv", FontAwesomeSolid.FILE_CSV, () -> choose(CSV)));
        boolean hasPrinter = Printer.getDefaultPrinter() != null;
        if (hasPrinter) {
            bar.getChildren().add(Buttons.plain("ui.print.paper", FontAwesomeSolid.PRINT, this::print));
        }
        status.setText(hasPrinter ? "" : Text.of("ui.print.noPrinter"));
        bar.getChildren().add(status);
    }

    /** A player who types the other ending means the other format. */
    private void choose(String ending) {
        FileDialogs.save(window, "snapjaw-scores" + ending)
                .map(file -> named(file, ending))
                .ifPresent(file -> save(file, endsWith(file, CSV) || (ending.equals(CSV) && !endsWith(file, TEXT))));
    }

    static Path named(Path typed, String ending) {
        return endsWith(typed, CSV) || endsWith(typed, TEXT) ? typed : FileDialogs.withEnding(typed, ending);
    }

    private static boolean endsWith(Path file, String ending) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(ending);
    }

    private void save(Path file, boolean asCsv) {
        try {
            Disk.write(file, asCsv ? sheet.get().csv() : sheet.get().text().getBytes(StandardCharsets.UTF_8));
            status.setText(Text.of("ui.print.saved", file.getFileName()));
        } catch (BadInputException problem) {
            status.setText(Text.of(problem));
        }
    }

    private void print() {
        PrinterJob job = PrinterJob.createPrinterJob();
        List<String> lines = sheet.get().text().lines().toList();
        boolean sent = job != null;
        for (int first = 0; sent && first < lines.size(); first += LINES_A_PAGE) {
            javafx.scene.text.Text page = new javafx.scene.text.Text(
                    0,
                    PRINT_POINTS,
                    String.join("\n", lines.subList(first, Math.min(lines.size(), first + LINES_A_PAGE))));
            page.setFont(Font.font("Monospaced", PRINT_POINTS));
            sent = job.printPage(page);
        }
        status.setText(
                sent && job.endJob()
                        ? Text.of("ui.print.sent", job.getPrinter().getName())
                        : Text.of("ui.print.failed"));
    }
}
