package console_test

import (
	"fmt"
	"image"
	"testing"

	"roulette/engine/books"
	"roulette/engine/money"
	"roulette/engine/settings"
	"roulette/engine/table"
	"roulette/kiosk/screentest"
)

// busyRoom has six players, some history, and chips down.
func busyRoom(t *testing.T, size image.Point) *room {
	r := newRoom(t, size, nil)
	r.seat(90_000, 150_000, 60_000, 0, 120_000, 70_000, 0, 80_000)
	for round := range 11 {
		r.bet(1, "17=5 red=10 25/26/28/29=5")
		r.bet(2, "voisins=1 dozen2=10")
		r.bet(6, "column1=5 black=5 7/8/9=2")
		if round < 10 {
			r.spin()
		}
	}
	r.bet(3, "tiers=2")
	r.bet(8, "20+2=2 odd=10")
	r.do(r.players, table.Ready{Turn: r.now().Turn(2)})
	r.do(r.players, table.Summon{Seat: 5, Summons: table.WantsCashOut})
	return r
}

func TestEveryPageSuitsEverySize(t *testing.T) {
	for _, size := range screentest.Sizes {
		t.Run(fmt.Sprint(size), func(t *testing.T) {

			r := busyRoom(t, size)
			look := func(name, words string, taps ...string) {
				t.Helper()
				r.Tap(taps...)
				r.See(words)
				r.Settle()
				r.Review(name)
			}
			look("sign-in", "Round 11", supervisor.Name)
			r.signIn(supervisor)
			look("table", "asks to cash out")
			look("cash", "Take €50.00", "Seat 4", "+50")
			look("slip", "Slip 7", "Take €50.00")
			look("cash-out", "free the seat", "Done", "Seat 5")
			look("reason", "needs a reason", "Adjust", "5", "Credit €5.00")
			look("shift", "TABLE WIN", "Close", "Shift")
			look("hand-over", "own PIN", "Hand over")
			look("recall", "Round 10", "Close", "Recall")
			look("by-time", "Played when?", "By time")
			look("replay", "signature match ✓", "Close", "Round 10")
			look("replay-seat", "Balance before", "Seat 2")
			look("journal", "The journal is sound", "Journal", "Run an audit")
			look("staff", "SIGNED IN", "Staff")
			look("staff-edit", "New PIN", croupier.Name)
			look("settings", "Backups kept", "Close", "Settings")
			for section, words := range map[string]string{
				"Game": "Zero rule", "Chips": "Add a chip", "Limits": "MAXIMUM", "Pace": "Spin time", "Screen": "Tilt", "Windows": "Shut down",
			} {
				look("settings-"+section, words, section)
			}
			look("report", "Balanced ✓", "Shift", "Close the shift", "1", "0", "7", "5", "0", "Next", "Close with this count")
			look("closed", "Shift 1", "Close")
		})
	}
}

func TestAStadiumsCallsCanBeFound(t *testing.T) {
	for _, size := range screentest.Sizes[1:] {
		r := newRoom(t, size, func(s *settings.Settings) { s.Seats = 250 })
		amounts := make([]money.Amount, 250)
		for i := range amounts {
			amounts[i] = money.Amount(i%5) * 32_050
		}
		r.seat(amounts...)
		for _, seat := range []books.SeatNumber{2, 3, 9, 10} {
			r.bet(seat, "red=25 17=5")
		}
		r.do(r.players, table.Summon{Seat: 4, Summons: table.WantsCashOut})
		r.do(r.players, table.Summon{Seat: 247, Summons: table.WantsHelp})
		r.signIn(croupier)
		r.Review("stadium")
		r.Tap("Calling", "Seat 247")
		r.See("Seat 247's call is answered")
		r.Tap("Seat 4")
		r.See("has €961.50")
		r.Review("stadium-cash")
		if summons := r.now().Seat(247).Summons; summons != table.NoSummons {
			t.Errorf("seat 247 still has the call %q", summons)
		}
	}
}

func TestScreenshots(t *testing.T) {
	r := busyRoom(t, hd)
	r.signIn(croupier)
	r.See("asks to cash out")
	r.Illustrate("console")
	r.Tap("Seat 4", "+50", "+100")
	r.See("Take €150.00", "slip 6")
	r.Illustrate("console-cash")
	r.Tap("Recall", "Round 10", "Seat 1")
	r.See("REPLAY", "Balance after")
	r.Illustrate("console-replay")
	r.Tap("Shift", "Close the shift")
	r.Keypad("10700")
	r.Tap("Next", "Close with this count")
	r.See("Balanced ✓")
	r.Illustrate("console-report")
}
