package player

import (
	"image"
	"os"
	"testing"
	"time"

	"roulette/engine/books"
	"roulette/engine/money"
	"roulette/engine/rules"
	"roulette/engine/settings"
	"roulette/engine/table"
	"roulette/kiosk/screentest"
)

// busyTable is a live table some way into an evening.
func busyTable(t *testing.T, size image.Point) *game {
	g := newGame(t, setup{size: size, live: true, options: Options{Staff: func() {}}, change: func(s *settings.Settings) {
		s.ZeroRule, s.Pace.Timer = rules.Partage, true
	}})
	g.openLive(50_000)
	for range 3 {
		g.deal(table.StayAwake{})
		g.rounds(7, "red", "dozen2")
	}
	g.touch("17", "17", "17", "6/9", "10/11/12", "32")
	g.tap("Chip 25")
	g.touch("dozen1", "black")
	g.tap("Chip 10")
	g.touch("column3", "0/2", "19/20/21/22/23/24")
	g.tap("Chip 5")
	g.pass(12 * time.Second)
	return g
}

func TestScreenshots(t *testing.T) {
	if os.Getenv("ROULETTE_SCREENSHOTS") != "1" {
		t.Skip("run by make screenshots")
	}
	g := busyTable(t, image.Pt(1920, 1080))
	g.Press(g.spot("25/26/28/29"))
	g.Illustrate("table")

	g = busyTable(t, hd)
	g.until(table.Landed)
	g.pass(2 * time.Second)
	g.Illustrate("player-result")
	g.tap("Check a round")
	g.Illustrate("player-check")
	busyTable(t, image.Pt(720, 1280)).Illustrate("player-portrait")
}

func TestEveryPageSuitsEveryScreen(t *testing.T) {
	for _, size := range screentest.Sizes {
		g := busyTable(t, size)
		g.Press(g.spot("25/26/28/29"))
		g.Review("player-table")
		g.Release(g.spot("25/26/28/29"))
		g.Press(g.patch("VOISINS"))
		g.Review("player-racetrack")
		g.Release(g.parts().Wheel.Min)
		for _, pages := range [][]string{
			{"Menu", "My rounds", "Round 20", "Statistics", "My limits", "Comfort"}, {"More bets", "Finales", "Completes"}, {"Seat"}, {"Check a round"}, {"Cut the seed"},
		} {
			for _, label := range pages {
				g.tap(label)
				g.Review("player-" + label)
			}
			g.tap("Close")
		}
		g.until(table.Spinning)
		g.pass(2 * time.Second)
		g.Review("player-spinning")
		g.until(table.Landed)
		g.pass(2 * time.Second)
		g.Review("player-result")
	}
}

func TestTheTableSuitsUnusualScreens(t *testing.T) {
	for _, size := range []image.Point{{3840, 2160}, {1024, 768}, {2560, 1080}, {600, 1024}, {1024, 1100}} {
		busyTable(t, size).Review("player-table")
	}
}

func TestACrowdedTableSuitsEveryScreen(t *testing.T) {
	for _, size := range screentest.Sizes[1:] {
		g := newGame(t, setup{size: size, change: func(s *settings.Settings) {
			s.Wheel, s.ZeroRule, s.RealWheel, s.Seats, s.Screen.Tilt, s.Screen.HighContrast = rules.American, rules.Prison, true, 20, 0, true
			s.Name, s.Chips = "The table with the longest name", []money.Amount{100, 250, 500, 1000, 2500, 10_000, 50_000, 150_000}
		}})
		g.deal(table.Cash{Movement: books.BuyIn, Seat: 1, Amount: 123_456_789, Reason: "a large balance"})
		g.touch("red", "00")
		g.keyIn(rules.DoubleZero)
		g.pass(2 * time.Second)
		g.Review("player-crowded-result")
		g.until(table.Open)
		g.touch("red", "17", "0/00/2", "00/2", "basket")
		g.tap("Seat", "Seat 2")
		g.touch("17", "20", "dozen2")
		g.tap("Chip 10", "Chip 25", "Chip 100", "Chip 500", "Chip 1.5K")
		g.touch("5")
		g.Review("player-crowded")
	}
}
