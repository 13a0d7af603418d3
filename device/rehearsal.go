package device

import (
	"context"
	"time"

	"roulette/engine/rules"
)

// The parts of a test round.
const (
	rehearsedBetting = 2 * time.Second
	rehearsedPause   = time.Second
	rehearsedSpin    = 4 * time.Second
)

// Rehearse plays one round that ends on pocket, with no table behind it. It
// returns once the result is on show, or with ctx's error.
func Rehearse(ctx context.Context, wheel rules.Wheel, pocket rules.Pocket, play func(Show)) error {
	for _, step := range []struct {
		phase Phase
		lasts time.Duration
	}{{Betting, rehearsedBetting}, {NoMoreBets, rehearsedPause}, {Spinning, rehearsedSpin}} {
		now := time.Now()
		play(Show{
			Scene:  Scene{Wheel: wheel, Phase: step.phase},
			Closes: now.Add(step.lasts), Flight: Flight{pocket, now, now.Add(step.lasts)},
		})
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(step.lasts):
		}
	}
	play(Show{Scene: Scene{Wheel: wheel, Phase: Result, Pocket: pocket, Last: []rules.Pocket{pocket}}})
	return nil
}
