package console_test

import (
	"image"
	"math/rand/v2"
	"os"
	"testing"
	"time"

	"roulette/engine/audit"
	"roulette/engine/books"
	"roulette/engine/money"
	"roulette/engine/rules"
	"roulette/engine/settings"
	"roulette/engine/table"
)

// A finger wanders over the console while play goes on and another console
// changes the table under whatever is open. Nothing may panic or spoil the books.
func TestSoakRandomTouches(t *testing.T) {
	runs, touches := uint64(2), 500
	if os.Getenv("ROULETTE_SOAK") == "1" {
		runs, touches = 10, 2500
	}
	for seed := range runs {
		random := rand.New(rand.NewPCG(seed, 4))
		r := newRoom(t, []image.Point{{320, 180}, {180, 320}}[seed/2%2], func(s *settings.Settings) { s.RealWheel = seed%2 == 1 })
		r.seat(90_000, 90_000, 90_000)
		for range touches {
			r.wander(random)
			if random.IntN(4) == 0 {
				r.meddle(random)
			}
		}
		report, err := audit.Folder(t.Context(), r.dir, audit.Options{})
		if err != nil || !report.OK || report.Rounds == 0 {
			t.Errorf("seed %d: the audit of %d rounds: %v %v", seed, report.Rounds, err, report.Fault)
		}
	}
}

func (r *room) wander(random *rand.Rand) {
	r.Settle()
	if r.Has("Back to the table") {
		r.signIn(supervisor)
	}
	var targets []image.Rectangle
	r.Do(func() {
		for label, area := range r.Stage.Targets {
			// These would end the walk, or change the PIN that it signs in with.
			if label != "Lock" && label != supervisor.Name {
				targets = append(targets, area)
			}
		}
	})
	if len(targets) > 0 {
		area := targets[random.IntN(len(targets))]
		r.TapAt(area.Min.Add(area.Size().Div(2)), 1)
	}
}

// meddle sends commands that the table is free to refuse.
func (r *room) meddle(random *rand.Rand) {
	s := r.now()
	seat, pocket := books.SeatNumber(1+random.IntN(3)), rules.Pocket(random.IntN(37))
	other := s.Settings.Clone()
	other.Wheel, other.Seats = rules.Wheel(random.IntN(2)), 3+random.IntN(40)
	_, _ = table.Send(r.t.Context(), r.players, table.Place{Turn: s.Turn(seat), Chips: s.Settings.Wheel.Neighbours(pocket, 2).Slip(money.Amount(100))})
	commands := []table.Command{
		table.NoMoreBets{Round: s.Round}, table.Spin{Round: s.Round}, table.KeyNumber{Round: s.Round, First: pocket, Second: pocket},
		table.Void{Round: s.Round, Reason: "Test"}, table.Pause{Resume: true}, table.Configure{Settings: other},
		table.CloseShift{}, table.OpenShift{}, table.OpenShift{},
	}
	_, _ = table.Send(r.t.Context(), r.office, commands[random.IntN(len(commands))])
	r.skip(time.Duration(random.IntN(3)) * time.Second)
}
