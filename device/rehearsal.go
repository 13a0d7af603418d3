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
	// rehearsedResult outlasts the watchdog, and lets a slow board take the result.
	rehearsedResult = 2 * time.Second
)

// Rehearse plays one round that ends on pocket, with no table behind it. It
// returns once the result is on show, or ctx has ended.
func Rehearse(ctx context.Context, wheel rules.Wheel, pocket rules.Pocket, play func(Show)) {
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
			return
		case <-time.After(step.lasts):
		}
	}
	play(Show{Scene: Scene{Wheel: wheel, Phase: Result, Pocket: pocket, Last: []rules.Pocket{pocket}}})
}

// Try connects to a device and rehearses a round on it. It gives up at the first fault.
func Try(ctx context.Context, config Config, wheel rules.Wheel, pocket rules.Pocket) (Status, []Transfer) {
	link := Start(config, Show{Scene: Scene{Wheel: wheel, Phase: Betting}})
	ctx, finish := context.WithCancel(ctx)
	defer finish()
	go func() {
		Rehearse(ctx, wheel, pocket, link.Play)
		time.AfterFunc(rehearsedResult, finish)
	}()
	for ctx.Err() == nil && link.Status().Faults == 0 {
		time.Sleep(20 * time.Millisecond)
	}
	link.Stop()
	return link.Status(), link.Traffic(TrafficLimit)
}
