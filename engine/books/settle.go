package books

import (
	"errors"
	"fmt"

	"roulette/engine/fair"
	"roulette/engine/money"
	"roulette/engine/rules"
)

// Settle ends the reserved round and pays every seat. The caller gives the
// Seed, or on a real wheel the Pocket.
type Settle struct {
	Seed   fair.Seed    `json:"seed,omitempty"`
	Pocket rules.Pocket `json:"pocket"`
}

var (
	errNotReserved = errors.New("no round is reserved")
	errRealSeed    = errors.New("a real wheel's round has no seed")
)

func (s *Settle) apply(c *change) error {
	reserved := c.Reserved
	switch {
	case reserved == nil:
		return errNotReserved
	case !reserved.RealWheel:
		if err := c.reveal(s.Seed); err != nil {
			return err
		}
		derive(c, "pocket", &s.Pocket, reserved.Seal.Pocket(s.Seed, reserved.Wheel))
	case s.Seed != "":
		return errRealSeed
	case !reserved.Wheel.Has(s.Pocket):
		return errNoPocket(reserved.Wheel, s.Pocket)
	}
	round := s.round(reserved, c.entry)
	var staked, returned, imprisoned money.Amount
	for i := range round.Plays {
		play := &round.Plays[i]
		seat, stake := &c.Seats[play.Seat-1], play.Slip.Total()
		c.post(Account(play.Seat), play.Return)
		c.add(&seat.Net, play.Return-stake)
		seat.Prison, seat.Last = play.Imprisoned, play
		staked, returned, imprisoned = staked+stake, returned+play.Return, imprisoned+play.Imprisoned.Total()
	}
	toPrison := imprisoned - c.Balance(Prison)
	c.postAny(Held, -staked)
	c.postAny(Prison, toPrison)
	c.postAny(House, staked-returned-toPrison)
	c.add(&c.Meters.Wagered, staked)
	c.add(&c.Meters.Won, returned)
	c.Meters.Rounds++
	c.History = append([]rules.Pocket{s.Pocket}, c.History[:min(len(c.History), HistoryLength-1)]...)
	c.Correctable = round.RealWheel
	c.end(round)
	return nil
}

func (s *Settle) round(reserved *Round, e *Entry) *Round {
	r := reserved.clone()
	r.Status, r.EndedAt, r.By, r.Seed = Settled, e.At, e.Actor, s.Seed
	return r.pay(s.Pocket)
}

// Cancel ends the reserved round and returns its stakes. Stakes in prison stay there.
type Cancel struct {
	Restart  bool      `json:"restart,omitempty"` // the program stopped while the round was reserved
	Reason   string    `json:"reason"`
	Approver string    `json:"approver,omitempty"`
	Seed     fair.Seed `json:"seed,omitempty"`
}

func (v *Cancel) apply(c *change) error {
	switch {
	case c.Reserved == nil:
		return errNotReserved
	case v.Restart && (v.Seed != "" || c.Seal.Commitment != ""):
		return errors.New("only a restart can cancel a round without its seed")
	case v.Restart && c.Reserved.RealWheel && !c.Unreconciled:
		return errors.New("a real wheel's round outlasts a restart, and is refunded only after a restore")
	case c.Reserved.RealWheel && v.Seed != "":
		return errRealSeed
	case !v.Restart && !c.Reserved.RealWheel:
		if err := c.reveal(v.Seed); err != nil {
			return err
		}
	}
	round := v.round(c.Reserved, c.entry)
	for i := range round.Plays {
		c.post(Account(round.Plays[i].Seat), round.Plays[i].Return)
	}
	c.postAny(Held, -c.Balance(Held))
	if v.Restart {
		c.Meters.Refunds++
	} else {
		c.Meters.Voids++
	}
	c.end(round)
	return nil
}

func (v *Cancel) round(reserved *Round, e *Entry) *Round {
	r := reserved.clone()
	r.Status, r.EndedAt, r.By, r.Seed, r.Reason = Voided, e.At, approverOr(v.Approver, e), v.Seed, v.Reason
	if v.Restart {
		r.Status = Refunded
	}
	if v.Seed != "" {
		r.Pocket = r.Seal.Pocket(v.Seed, r.Wheel)
	}
	for i := range r.Plays {
		r.Plays[i].Return, r.Plays[i].Imprisoned = r.Plays[i].Slip.Total(), r.Plays[i].Prison
	}
	return r
}

func (c *change) end(round *Round) {
	derive(c, "key", &c.entry.Key, EndKey(round.Number))
	c.Reserved, c.Last = nil, round.withBalances(c.postings)
	c.Round++
}

func approverOr(approver string, e *Entry) string {
	if approver != "" {
		return approver
	}
	return e.Actor
}

func errNoPocket(w rules.Wheel, p rules.Pocket) error {
	return fmt.Errorf("%s is not a number on the %s wheel", p, w.Title())
}
