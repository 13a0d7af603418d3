package player

import (
	"bytes"
	"context"
	"image"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"roulette/engine/books"
	"roulette/engine/rules"
	"roulette/engine/settings"
	"roulette/engine/table"
	"roulette/kiosk/sound"
)

func TestOnlyAGainIsCelebrated(t *testing.T) {
	for _, c := range []struct {
		bets  []string
		title string
		win   bool
	}{
		{[]string{"17", "red"}, "You win 170.00", true},
		{[]string{"black", "red"}, "Stake returned", false},
		{[]string{"black", "1", "2"}, "Down 5.00", false},
		{[]string{"red"}, "Down 5.00", false},
	} {
		g := newGame(t, setup{change: realWheel})
		g.touch(c.bets...)
		g.keyIn(17)
		g.See(c.title, "17 BLACK", "not provably fair")
		said := strings.Join(g.Texts(), " ")
		if g.heard(sound.Win) != c.win || strings.Contains(said, "You win") != c.win || strings.Contains(said, "verified") {
			t.Errorf("%v: heard %v, and the screen says %s", c.bets, g.cues, said)
		}
	}
}

func TestZeroRulesAreShown(t *testing.T) {
	g := newGame(t, setup{change: func(s *settings.Settings) { s.RealWheel, s.ZeroRule = true, rules.Partage }})
	g.touch("red")
	g.keyIn(0)
	g.See("Down 2.50", "5 on Red, half back")

	g = newGame(t, setup{change: func(s *settings.Settings) { s.RealWheel, s.ZeroRule = true, rules.Prison }})
	g.touch("red")
	g.keyIn(0)
	g.See("5.00 in prison")
	g.until(table.Open)
	g.See("5.00 is in prison")
	g.keyIn(1)
	g.See("Stake returned", "5 on Red, from prison")
}

func TestLongRunReturn(t *testing.T) {
	for _, c := range []struct {
		wheel rules.Wheel
		rule  rules.ZeroRule
		bet   string
		want  float64
	}{
		{rules.European, rules.Partage, "17", 36.0 / 37},
		{rules.European, rules.Partage, "red", 36.5 / 37},
		{rules.European, rules.Prison, "odd", (36 + 18.0/37) / 37},
		{rules.American, rules.NoZeroRule, "basket", 35.0 / 38},
	} {
		bet, _ := c.wheel.ParseBet(c.bet)
		if got := longRunReturn(c.wheel, c.rule, bet); math.Abs(got-c.want) > 1e-12 {
			t.Errorf("%+v: %v", c, got)
		}
	}
}

func TestRulesCanBeReadWithoutCredit(t *testing.T) {
	g := newGame(t, setup{live: true})
	g.See("TABLE CLOSED")
	g.tap("Menu")
	g.See("35 to 1", "97.30%", "€1 to €100")
	g.tap("Statistics")
	g.See("predict nothing")
	if g.Has("More play credits") || slices.Contains(g.Texts(), "PRACTICE") {
		t.Error("a live table offers practice")
	}
}

func TestPastRoundsArePaged(t *testing.T) {
	g := newGame(t, setup{})
	g.rounds(9, "red", "17")
	g.tap("Menu", "My rounds")
	g.Find("Round 9")
	g.tap("Next page", "Round 1")
	g.See("5 on Straight 17")
	g.tap("Check")
	g.See("Check round 1", "Verified")
	g.tap("Another round")
	g.Keypad("77")
	g.tap("Check")
	g.See("Round 77 has not been played")
}

func TestVoidAndRestartAreExplained(t *testing.T) {
	byHand := func(s *settings.Settings) { s.Pace.Timer = false }
	g := newGame(t, setup{change: byHand})
	g.touch("17")
	g.deal(table.NoMoreBets{Round: 1})
	g.deal(table.Void{Round: 1, Reason: "a drink was spilt"})
	g.See("ROUND VOID", "A drink was spilt. All stakes have been returned.", "1,000.00")
	g.until(table.Open)
	g.touch("17")
	g.deal(table.NoMoreBets{Round: 2})
	g.must(g.table.Close())

	g = newGame(t, setup{dir: g.dir})
	g.See("Round 2 was cancelled before the spin", "1,000.00", "refunded, no result")
	g.tap("Check a round")
	g.See("there is no result to check")
}

// altered is a table whose snapshots are changed on their way to the screen, as a terminal's link changes them.
type altered struct {
	table.Client
	alter func(*table.Snapshot)
}

func altering(alter func(*table.Snapshot)) func(table.Client) table.Client {
	return func(c table.Client) table.Client { return altered{c, alter} }
}

func (a altered) Watch(ctx context.Context) <-chan *table.Snapshot {
	out := make(chan *table.Snapshot)
	go func() {
		defer close(out)
		for s := range a.Client.Watch(ctx) {
			changed := *s
			a.alter(&changed)
			out <- &changed
		}
	}()
	return out
}

func TestTheTickComesFromRecomputing(t *testing.T) {
	for name, forge := range map[string]func(*books.Round){
		"pocket":     func(r *books.Round) { r.Pocket = (r.Pocket + 1) % 37 },
		"commitment": func(r *books.Round) { r.Seal.Commitment = r.Seal.TableSeed },
	} {
		t.Run(name, func(t *testing.T) {
			g := newGame(t, setup{client: altering(func(s *table.Snapshot) {
				if s.Last != nil {
					s.Last = new(*s.Last)
					forge(s.Last)
				}
			})})
			g.rounds(1, "red")
			g.See("does not match ✗")
			g.Gone("verified")
		})
	}
}

func TestTroubleIsShownAndTakesNoChips(t *testing.T) {
	for words, alter := range map[string]func(*table.Snapshot){
		"Confirmed bets stand":           func(s *table.Snapshot) { s.Link.Offline = true },
		"The disk is full.":              func(s *table.Snapshot) { s.Fault = "the disk is full" },
		"making sure that this round":    func(s *table.Snapshot) { s.Phase = table.Frozen },
		"so nothing was staked":          func(s *table.Snapshot) { s.Phase = table.Failed },
		"Chips on the cloth stay where":  func(s *table.Snapshot) { s.Paused = true },
		"call the croupier. It differs.": func(s *table.Snapshot) { s.Link.Offline, s.Link.Alarm = true, "it differs" },
	} {
		g := newGame(t, setup{client: altering(alter)})
		g.See(words)
		g.TapAt(g.spot("17"), 1)
		if g.Settle(); len(g.snapshot().Seats[0].Slip) > 0 {
			t.Errorf("%s: a chip was placed", words)
		}
	}
}

func TestUnconfirmedChipsLookDifferent(t *testing.T) {
	g := newGame(t, setup{client: altering(func(s *table.Snapshot) {
		s.Seats = slices.Clone(s.Seats[:1])
		s.Seats[0].Unconfirmed = s.Seats[0].Slip
	})})
	g.TapAt(g.spot("17"), 1)
	g.See("waiting for the table to confirm")
	if g.Has("Seat") {
		t.Error("a terminal with one seat offers others")
	}
}

func pixels(g *game) []byte { return g.Picture().(*image.RGBA).Pix }

func TestReducedMotionKeepsTheTableStill(t *testing.T) {
	for _, still := range []bool{false, true} {
		g := newGame(t, setup{})
		if still {
			g.tap("Menu", "Comfort", "Reduced motion", "Close")
		}
		g.touch("17")
		g.tap("Ready")
		g.until(table.Spinning)
		before := pixels(g)
		if g.pass(time.Second); bytes.Equal(before, pixels(g)) != still {
			t.Errorf("reduced motion is %v, and the picture disagrees", still)
		}
	}
}

// An element whose key leaves something out would leave stale pixels behind.
func TestRepaintingInPartsMatchesRepaintingAll(t *testing.T) {
	g := newGame(t, setup{})
	check := func(when string) {
		t.Helper()
		parts := pixels(g)
		g.Stage.Render(g.size.Add(image.Pt(2, 0)))
		if !bytes.Equal(parts, pixels(g)) {
			t.Errorf("%s: the picture differs from a fresh one", when)
		}
	}
	g.touch("17", "red", "black", "0", "4/5/7/8")
	g.TapAt(g.patch("VOISINS"), 1)
	g.tap("Chip 25", "Seat", "Seat 2")
	g.touch("17")
	g.Press(g.spot("17"))
	g.Slide(g.spot("30"))
	check("dragging")
	g.Release(g.spot("30"))
	g.until(table.Spinning)
	for range 30 {
		g.pass(200 * time.Millisecond)
	}
	check("spinning")
	g.until(table.Landed)
	for range 12 {
		g.pass(100 * time.Millisecond)
	}
	check("landed")
}
