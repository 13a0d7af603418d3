package rules

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"

	"roulette/engine/money"
)

// Wager is an amount on one position.
type Wager struct {
	Bet    Bet          `json:"bet"`
	Amount money.Amount `json:"amount"`
}

// Slip is a seat's wagers, one for each position, in the order first placed.
// Its methods never change a slip, so snapshots can share them.
type Slip []Wager

// Total is the slip's stake.
func (s Slip) Total() money.Amount {
	var total money.Amount
	for _, w := range s {
		total += w.Amount
	}
	return total
}

// On is the amount on one position.
func (s Slip) On(b Bet) money.Amount {
	for _, w := range s {
		if w.Bet == b {
			return w.Amount
		}
	}
	return 0
}

// Plus returns the slip with more chips on it.
func (s Slip) Plus(more Slip) Slip {
	sum := append(make(Slip, 0, len(s)+len(more)), s...)
	for _, w := range more {
		sum = sum.put(w)
	}
	return sum
}

// Without returns the slip with one position cleared.
func (s Slip) Without(b Bet) Slip {
	return slices.DeleteFunc(slices.Clone(s), func(w Wager) bool { return w.Bet == b })
}

func (s Slip) put(w Wager) Slip {
	for i := range s {
		if s[i].Bet == w.Bet {
			s[i].Amount += w.Amount
			return s
		}
	}
	return append(s, w)
}

// Check refuses a slip with a position that is not on this wheel's cloth or is
// listed twice, or with an amount outside 1 to money.Max. No sum or payout of
// a slip that passes can overflow.
func (w Wheel) Check(s Slip) error {
	for i, wager := range s {
		switch {
		case wager.Bet == Bet{}:
			return fmt.Errorf("the chip is on no position of the %s cloth", w.Title())
		case !w.Offers(wager.Bet):
			return fmt.Errorf("%s is no position on the %s cloth", wager.Bet, w.Title())
		case wager.Amount <= 0:
			return fmt.Errorf("the stake on %s must be more than zero", wager.Bet)
		case wager.Amount > money.Max:
			return fmt.Errorf("the stake on %s is too large", wager.Bet)
		case s[:i].On(wager.Bet) != 0:
			return fmt.Errorf("the slip lists %s twice", wager.Bet)
		}
	}
	return nil
}

// MarshalText writes the slip in minor units: "17/20=500 red=1000".
func (s Slip) MarshalText() ([]byte, error) {
	text := make([]byte, 0, 16*len(s))
	for i, w := range s {
		if i > 0 {
			text = append(text, ' ')
		}
		text = append(append(text, w.Bet.String()...), '=')
		text = strconv.AppendInt(text, int64(w.Amount), 10)
	}
	return text, nil
}

// UnmarshalText reads what MarshalText wrote.
func (s *Slip) UnmarshalText(text []byte) error {
	*s = nil
	if len(text) == 0 {
		return nil
	}
	*s = make(Slip, 0, bytes.Count(text, []byte{' '})+1)
	for field := range bytes.SplitSeq(text, []byte{' '}) {
		name, amount, _ := bytes.Cut(field, []byte{'='})
		var bet Bet
		if err := bet.UnmarshalText(name); err != nil {
			return err
		}
		minor, err := strconv.ParseInt(string(amount), 10, 64)
		if err != nil {
			return fmt.Errorf("the stake on %s is not a whole number of minor units", bet)
		}
		*s = append(*s, Wager{bet, money.Amount(minor)})
	}
	return nil
}
