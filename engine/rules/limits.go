package rules

import (
	"fmt"

	"roulette/engine/money"
)

// Range is the least and the most that may lie on one position.
type Range struct {
	Min money.Amount `json:"min"`
	Max money.Amount `json:"max"`
}

// Limits hold for each seat and position, after call bets are expanded.
type Limits struct {
	Straight  Range        `json:"straight"` // other inside bets have this maximum for each number covered
	Dozen     Range        `json:"dozen"`    // dozens and columns
	EvenMoney Range        `json:"evenMoney"`
	Round     money.Amount `json:"round"` // a seat's whole stake in one round
}

// For returns the limits of one position.
func (l Limits) For(b Bet) Range {
	switch {
	case b.Inside():
		return Range{l.Straight.Min, l.Straight.Max * money.Amount(b.mask.Count())}
	case b.kind == EvenMoney:
		return l.EvenMoney
	}
	return l.Dozen
}

// Check refuses a slip that is over a maximum. Minimums wait for no more bets,
// because a stack may be built of small chips.
func (l Limits) Check(s Slip, c money.Currency) error {
	for _, w := range s {
		if most := l.For(w.Bet).Max; w.Amount > most {
			return fmt.Errorf("the most on %s is %s", w.Bet.Title(), c.Short(most))
		}
	}
	if s.Total() > l.Round {
		return fmt.Errorf("the most a seat may stake in a round is %s", c.Short(l.Round))
	}
	return nil
}

// Sift parts a slip into what plays and what is under its minimum.
func (l Limits) Sift(s Slip) (plays, under Slip) {
	plays = make(Slip, 0, len(s))
	for _, w := range s {
		if w.Amount < l.For(w.Bet).Min {
			under = append(under, w)
		} else {
			plays = append(plays, w)
		}
	}
	return plays, under
}
