package snapjaw.shell.daily;

import static snapjaw.shell.page.Boxes.column;
import static snapjaw.shell.page.Boxes.row;
import static snapjaw.shell.page.Boxes.styled;

import java.time.LocalDate;
import java.time.YearMonth;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import org.kordamp.ikonli.javafx.FontIcon;
import snapjaw.ui.Buttons;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;

/** A calendar, with a star under each day for each challenge that was won. Weeks start on Monday. */
final class MonthView {
    private static final int WEEK = 7;

    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

    private final DailyLog log;
    private final LocalDate today;

    private final Label title = Labels.of("", "month-title");
    private final GridPane days = styled(new GridPane(), "month");
    private final Button earlier = Buttons.round("lobby.daily.earlier", FontAwesomeSolid.CHEVRON_LEFT, () -> turn(-1));
    private final Button later = Buttons.round("lobby.daily.later", FontAwesomeSolid.CHEVRON_RIGHT, () -> turn(1));
    private final ObjectProperty<LocalDate> chosen;
    private YearMonth month;

    MonthView(DailyLog log, LocalDate today, Consumer<LocalDate> picked) {
        this.log = log;
        this.today = today;
        chosen = new SimpleObjectProperty<>(today);
        chosen.subscribe((before, date) -> {
            markChosen();
            picked.accept(date);
        });
        month = YearMonth.from(today);
        turn(0);
    }

    Region node() {
        return column("calendar", row("month-bar", earlier, title, later), days);
    }

    private void turn(int months) {
        month = month.plusMonths(months);
        title.setText(Text.of("lobby.daily.month", String.valueOf(month.getYear()), Text.month(month.getMonth())));
        later.setDisable(month.equals(YearMonth.from(today)));
        days.getChildren().clear();
        String[] weekdays = Text.of("lobby.daily.weekdays").split(",", -1);
        for (int weekday = 0; weekday < WEEK; weekday++) {
            days.add(Labels.of(weekdays[weekday], "weekday"), weekday, 0);
        }
        int blanks = month.atDay(1).getDayOfWeek().getValue() - 1;
        for (int i = 0; i < month.lengthOfMonth(); i++) {
            days.add(day(month.atDay(i + 1)), (blanks + i) % WEEK, 1 + (blanks + i) / WEEK);
        }
        markChosen();
    }

    /** Today has a frame already, and keeps its gold. */
    private void markChosen() {
        days.getChildren()
                .forEach(day -> day.pseudoClassStateChanged(
                        CHOSEN, !chosen.get().equals(today) && chosen.get().equals(day.getUserData())));
    }

    private Button day(LocalDate date) {
        int wins = log.winsOn(date).size();
        HBox stars = row("day-stars");
        for (int i = 0; i < wins; i++) {
            stars.getChildren().add(new FontIcon(FontAwesomeSolid.STAR));
        }
        Button day = new Button(String.valueOf(date.getDayOfMonth()), stars);
        day.getStyleClass().setAll("day", wins > 0 ? "won" : "open", date.equals(today) ? "today" : "other");
        day.setId("day-" + date);
        day.setAccessibleText(Text.of("lobby.daily.day", Text.date(date), wins));
        day.setDisable(date.isAfter(today));
        day.setUserData(date);
        day.setOnAction(event -> chosen.set(date));
        return day;
    }
}
