package link

import (
	"errors"
	"fmt"
	"slices"

	"roulette/engine/books"
	"roulette/engine/fair"
	"roulette/engine/rules"
	"roulette/engine/table"
)

// witness holds a table to the seal that it showed before each round.
type witness struct {
	shown   promise
	checked *books.Round // the last result that was checked
	alarm   string       // the first breach; it stays
}

// promise is what a screen was last shown of a round that has not ended.
type promise struct {
	post   books.Post
	epoch  books.Epoch
	round  books.RoundNumber
	seal   books.Seal
	wheel  rules.Wheel
	closed bool          // the betting, for good
	ball   *rules.Pocket // where it was shown running to
	seat   books.SeatNumber
	slip   rules.Slip // this terminal's confirmed chips
}

func (p promise) staked() bool { return len(p.slip) > 0 }

func promiseOf(s *table.Snapshot) promise {
	p := promise{
		post: s.Post, epoch: s.Epoch, round: s.Round, seal: s.Seal, wheel: s.Settings.Wheel,
		closed: s.Phase == table.Reserved || s.Phase == table.Spinning,
	}
	if s.Phase == table.Spinning {
		p.ball = &s.Ball
	}
	if s.Post == books.PlayerPost && len(s.Seats) == 1 {
		p.seat, p.slip = s.Seats[0].Number, s.Seats[0].Slip
	}
	return p
}

func (w *witness) see(s *table.Snapshot) {
	if s.Epoch != w.shown.epoch { // A restored journal plays its last rounds' numbers again.
		w.shown, w.checked = promise{epoch: s.Epoch}, nil
	}
	if s.Last != nil && s.Last != w.checked {
		w.raise(s.Last.Number, w.shown.keptBy(s.Last))
		w.checked = s.Last
	}
	if s.Last != nil && s.Last.Number == s.Round { // A result is on show.
		w.shown = promise{epoch: s.Epoch}
		return
	}
	next := promiseOf(s)
	if w.shown.round == next.round {
		w.raise(next.round, w.shown.allows(next.seal, next.wheel, next.slip))
		next.closed = next.closed || w.shown.closed
	}
	if last := s.Last; last != nil && last.Seed != "" && last.Number+1 == next.round && last.Seal.Anchor == next.seal.Anchor && last.Seed != next.seal.Commitment {
		w.raise(next.round, errors.New("its commitment is not the seed of the round before"))
	}
	w.shown = next
}

func (w *witness) raise(round books.RoundNumber, breach error) {
	if breach != nil && w.alarm == "" {
		w.alarm = fmt.Sprintf("Round %d failed this terminal's check: %v.", round, breach)
	}
}

// keptBy checks an ended round in itself and, if it is this promise's, against what was shown.
func (p promise) keptBy(r *books.Round) error {
	if r.Number == p.round {
		var slip rules.Slip
		if play := r.Play(p.seat); play != nil {
			slip = play.Slip
		}
		seal := r.Seal
		if r.RealWheel {
			seal.Commitment = ""
		}
		if err := p.allows(seal, r.Wheel, slip); err != nil {
			return err
		}
		if p.ball != nil && p.seal.Commitment != "" && (r.Status != books.Settled || *p.ball != r.Pocket) {
			return fmt.Errorf("the ball ran to %s, which is not what was paid", p.ball.Call())
		}
	}
	switch {
	case r.RealWheel || r.Status == books.Refunded:
		return nil
	case !r.Seed.Valid() || r.Seed.Commitment() != r.Seal.Commitment:
		return errors.New("its seed does not match the commitment")
	case r.Seal.Pocket(r.Seed, r.Wheel) != r.Pocket:
		return fmt.Errorf("its seeds give %s, not %s", r.Seal.Pocket(r.Seed, r.Wheel).Call(), r.Pocket.Call())
	}
	return nil
}

// allows checks a later seal of the same round. An honest table changes it only
// while betting is open and no chip is down: by a cut, or by a new chain or wheel.
func (p promise) allows(seal books.Seal, wheel rules.Wheel, slip rules.Slip) error {
	if p.seal.Commitment == "" {
		return nil
	}
	bound := p.closed || slices.ContainsFunc(slip, func(w rules.Wager) bool { return slices.Contains(p.slip, w) })
	newChain := seal.Commitment == "" || seal.Anchor != p.seal.Anchor && seal.Anchor == seal.Commitment
	switch {
	case seal.Commitment != p.seal.Commitment && (bound || !newChain):
		return errors.New("its commitment is not the one shown before betting")
	case seal.Commitment == "": // The table has closed, or turned to a real wheel.
	case seal.TableSeed != p.seal.TableSeed && (bound || !cutFrom(p.seal.TableSeed, seal)):
		return errors.New("its table seed is not the one shown before betting")
	case wheel != p.wheel && bound:
		return errors.New("its wheel is not the one shown before betting")
	}
	return nil
}

// cutFrom reports whether a seal's cuts lead through shown to its table seed.
func cutFrom(shown fair.Seed, seal books.Seal) bool {
	seed, passed := seal.SeedBefore, false
	for _, words := range seal.Cuts {
		passed = passed || seed == shown
		seed = seed.Cut(words)
	}
	return passed && seed == seal.TableSeed
}
