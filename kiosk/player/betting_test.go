package player

import (
	"image"
	"strings"
	"testing"
	"time"

	"roulette/engine/rules"
	"roulette/engine/settings"
	"roulette/engine/table"
	"roulette/kiosk/sound"
	"roulette/kiosk/stage"
)

func TestEveryBetCanBeTapped(t *testing.T) {
	for _, with := range []setup{
		{size: image.Pt(1024, 600)},
		{size: image.Pt(720, 1280), change: func(s *settings.Settings) { s.Wheel, s.Screen.Tilt = rules.American, 45 }},
		{change: func(s *settings.Settings) {
			s.Screen.Corners = [][2]float64{{0.38, 0.36}, {0.95, 0.4}, {0.98, 0.85}, {0.34, 0.82}}
		}},
	} {
		g := newGame(t, with)
		var want []string
		for _, bet := range g.snapshot().Settings.Wheel.Bets() {
			g.TapAt(g.spot(bet.String()), 1)
			want = append(want, bet.String()+"=500")
		}
		g.expect(strings.Join(want, " "))
	}
}

func TestAQuickTapPlacesWhereTheFingerCameDown(t *testing.T) {
	g := newGame(t, setup{})
	edge := g.spot("17").Add(image.Pt(22, 0))
	g.Press(g.spot("17"))
	g.Release(edge)
	g.expect("17=500")
	g.tap("Clear")

	g.Press(g.spot("17"))
	g.pass(quickTap)
	g.Release(edge)
	g.expect("17/20=500")
}

func TestAFingerThatLeavesTheClothPlacesNothing(t *testing.T) {
	g := newGame(t, setup{})
	for _, away := range []image.Point{g.parts().Wheel.Min, stage.Nowhere} {
		g.Press(g.spot("17"))
		g.Release(away)
	}
	g.expect("")
}

func TestAStackIsDraggedToMoveItOrTakeItOff(t *testing.T) {
	g := newGame(t, setup{})
	g.touch("17", "17", "odd")
	g.Press(g.spot("17"))
	g.Slide(g.spot("dozen3"))
	g.See("Move to 3rd dozen")
	g.Release(g.spot("dozen3"))
	g.expect("odd=500 dozen3=1000")

	g.Press(g.spot("odd"))
	g.Slide(g.spot("5"))
	g.Release(g.spot("odd"))
	g.expect("odd=500 dozen3=1000")

	g.Press(g.spot("odd"))
	g.Slide(g.parts().Wheel.Min)
	g.See("Take 5 off")
	g.Release(g.parts().Wheel.Min)
	g.expect("dozen3=1000")
}

func TestAChipHeldIntoTheNextRoundIsNotCarriedOver(t *testing.T) {
	g := newGame(t, setup{})
	g.Press(g.spot("17"))
	g.rounds(1, "red")
	g.Release(g.spot("17"))
	g.See("too late for round 1")
	g.expect("")
}

func TestCallBets(t *testing.T) {
	g := newGame(t, setup{})
	g.tap("Chip 1")
	for want, place := range map[string]func(){
		"5/8=100 10/11=100 13/16=100 23/24=100 27/30=100 33/36=100": func() { g.TapAt(g.patch("TIERS"), 1) },
		"0/3=100 12/15=100 26=100 32/35=100":                        func() { g.TapAt(g.patch("ZÉRO"), 1) },
		"26=100 0=100 32=100": func() {
			g.tap("Fewer neighbours")
			g.TapAt(g.patch("0"), 1)
		},
		"7=100 17=100 27=100":                                           func() { g.tap("More bets", "Finales", "Finale 7") },
		"4/7=100 14/17=100 24/27=100 34=100":                            func() { g.tap("More bets", "Finales", "Finale 4/7") },
		"0=100 0/1=200 0/2=200 0/3=200 0/1/2=300 0/2/3=300 0/1/2/3=400": func() { g.tap("More bets", "Completes", "Complete 0") },
	} {
		place()
		g.expect(want)
		g.tap("Clear")
	}
}

func TestFavouritesDoubleAndRebet(t *testing.T) {
	g := newGame(t, setup{})
	g.touch("17", "black")
	g.tap("More bets", "Save Favourite 2", "Close", "Clear", "More bets", "Place Favourite 2", "Double")
	g.expect("17=1000 black=1000")
	g.tap("Ready")
	g.until(table.Open)
	g.tap("Rebet")
	g.expect("17=1000 black=1000")
	g.tap("More bets", "Forget Favourite 2")
	g.Find("Save Favourite 2")
}

func TestARefusedChipSaysWhy(t *testing.T) {
	g := newGame(t, setup{change: func(s *settings.Settings) { s.Limits.EvenMoney.Min = 1000 }})
	g.touch("red")
	g.See("Red needs at least 10")
	g.tap("Chip 100")
	g.touch("17", "17")
	g.See("The most on Straight 17 is 100.")
	g.expect("red=500 17=10000")
	if !g.heard(sound.Refusal) {
		t.Error("the refusal made no sound")
	}
	g.TapAt(g.spot("odd"), 9)
	g.See("more than your balance")
	g.tap("Ready")
	g.See("Red was under its minimum of 10, and was handed back.")
}

func TestPlayersShareAScreenBySeat(t *testing.T) {
	g := newGame(t, setup{})
	g.touch("17")
	g.tap("Seat", "Seat 3")
	g.touch("17", "red")
	g.expect("17=500")
	if slip := g.snapshot().Seat(3).Slip; slip.Total() != 1000 {
		t.Errorf("seat 3 has %v", slip)
	}
	g.tap("Ready")
	g.See("You are ready")
	g.tap("Seat", "Seat 1", "Ready")
	g.See("NO MORE BETS")
}

func TestLossLimitAndReminder(t *testing.T) {
	g := newGame(t, setup{})
	g.tap("Menu", "My limits", "Reminder more", "Loss limit")
	g.Keypad("8")
	g.tap("Set the limit", "Loss limit")
	g.Keypad("50")
	g.tap("Set the limit")
	if limit := g.snapshot().Seats[0].Chosen().LossLimit; limit != 800 {
		t.Fatalf("the limit is %d", limit)
	}
	g.tap("Close")
	g.touch("17", "18")
	g.See("past your loss limit of 8")
	g.tap("Clear")

	g.pass(15 * time.Minute)
	g.See("Time for a break?", "15 min")
	g.tap("Ask to cash out")
	g.See("asked to cash you out")
	g.tap("Call the croupier")
	g.Gone("asked to cash you out")
	g.tap("Call the croupier")
	g.See("The croupier has been called.")
}
