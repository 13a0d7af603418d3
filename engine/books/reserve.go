package books

import (
	"errors"
	"fmt"
)

// Reserve stores every seat's bets and holds their stakes. The caller gives
// each Stake's Seat and Slip, in seat order.
type Reserve struct {
	Terms
	Seal   Seal    `json:"seal"`
	Stakes []Stake `json:"stakes"`
}

// CanPlay says why no round can be reserved, if none can.
func (b *Books) CanPlay() error {
	switch {
	case b.Unreconciled:
		return errUnreconciled
	case b.Shift == nil:
		return errNoShift
	}
	return nil
}

var (
	errNoShift      = errors.New("no shift is open")
	errUnreconciled = errors.New("the table was restored from a backup: a supervisor must reconcile the seats first")
	errReserved     = errors.New("a round is in play: wait until it has ended")
)

func (r *Reserve) apply(c *change) error {
	if err := c.CanPlay(); err != nil {
		return err
	}
	if c.Reserved != nil {
		return errReserved
	}
	s, seal := c.Settings, c.Seal
	if s.RealWheel {
		seal.Anchor, seal.Position, seal.Commitment = "", 0, ""
	} else if seal.Commitment == "" {
		return errors.New("the round has no commitment")
	}
	derive(c, "key", &c.entry.Key, ReserveKey(c.Round))
	derive(c, "terms", &r.Terms, Terms{c.Epoch, c.Shift.Number, s.Wheel, s.ZeroRule, s.RealWheel})
	r.Seal.derive(c, seal)

	var last SeatNumber
	var staked, imprisoned = c.Balance(Held), c.Balance(Prison)
	for i := range r.Stakes {
		stake := &r.Stakes[i]
		if stake.Seat <= last {
			return errors.New("the seats are out of order")
		}
		last = stake.Seat
		if err := stake.apply(c); err != nil {
			return fmt.Errorf("seat %d: %w", stake.Seat, err)
		}
		staked += stake.Slip.Total()
		imprisoned -= stake.Prison.Total()
	}
	if imprisoned != 0 {
		return errors.New("a stake in prison is left out of the round")
	}
	c.postAny(Held, staked)
	c.Reserved, c.Correctable = r.round(c.entry).withBalances(c.postings), false
	c.Seal.SeedBefore, c.Seal.Cuts = "", nil
	return nil
}

func (s *Stake) apply(c *change) error {
	seat, err := c.Seat(s.Seat)
	if err != nil {
		return err
	}
	if !seat.Taken() {
		return errors.New("no one sits there")
	}
	if err := errors.Join(c.Settings.Wheel.Check(s.Slip), c.Settings.Limits.Check(s.Slip, c.Settings.Currency)); err != nil {
		return err
	}
	for _, w := range s.Slip {
		if w.Amount < c.Settings.Limits.For(w.Bet).Min {
			return fmt.Errorf("%s is under its minimum", w.Bet.Title())
		}
	}
	deriveSlice(c, "prison", &s.Prison, seat.Prison)
	derive(c, "previous round", &s.Previous, seat.LastRound)
	seat.LastRound = c.Round
	c.post(Account(s.Seat), -s.Slip.Total())
	return nil
}

func (r *Reserve) round(e *Entry) *Round {
	round := &Round{Number: e.Round, Status: Reserved, Terms: r.Terms, Seal: r.Seal, ReservedAt: e.At, Plays: make([]Play, len(r.Stakes))}
	for i, stake := range r.Stakes {
		round.Plays[i].Stake = stake
	}
	return round
}
