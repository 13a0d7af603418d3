package rules

import (
	"iter"

	"roulette/engine/money"
)

// ZeroRule says what becomes of even-money bets when a zero comes.
type ZeroRule uint8

// The zero rules.
const (
	NoZeroRule ZeroRule = iota // they lose
	Partage                    // half returns
	Prison                     // they stay held for the next spin
)

var zeroRuleNames = []string{"none", "partage", "prison"}

func (z ZeroRule) String() string { return zeroRuleNames[z] }

// Title is the rule's name on a screen.
func (z ZeroRule) Title() string { return [...]string{"No zero rule", "La Partage", "En Prison"}[z] }

// MarshalText writes the rule's name.
func (z ZeroRule) MarshalText() ([]byte, error) { return []byte(z.String()), nil }

// UnmarshalText reads a rule's name in any letter case.
func (z *ZeroRule) UnmarshalText(text []byte) error {
	return byName(z, "zero rule", zeroRuleNames, text)
}

// Outcome is what one spin did with one wager.
type Outcome struct {
	Wager
	Return     money.Amount // stake and winnings together
	Imprisoned bool         // the stake stays held for the next spin
	FromPrison bool         // the stake had been held from the spin before
}

// Pay settles one wager. Every bet of both wheels is paid here.
func Pay(w Wager, p Pocket, rule ZeroRule) Outcome {
	outcome := Outcome{Wager: w}
	switch {
	case w.Bet.mask.Has(p):
		outcome.Return = w.Amount * money.Amount(w.Bet.Odds()+1)
	case w.Bet.kind != EvenMoney || !zeros.Has(p):
	case rule == Partage:
		outcome.Return = half(w.Amount)
	case rule == Prison:
		outcome.Imprisoned = true
	}
	return outcome
}

// Release settles a stake that is in prison: a hit returns the stake alone.
func Release(w Wager, p Pocket) Outcome {
	outcome := Outcome{Wager: w, FromPrison: true}
	if w.Bet.mask.Has(p) {
		outcome.Return = w.Amount
	}
	return outcome
}

// Surrender is what stakes in prison return when they leave it without a spin.
func Surrender(prison Slip) money.Amount {
	var total money.Amount
	for _, w := range prison {
		total += half(w.Amount)
	}
	return total
}

// half gives an odd minor unit to the player.
func half(a money.Amount) money.Amount { return a - a/2 }

// Outcomes yields what a spin does with a seat's stakes in prison and then with its slip.
func Outcomes(slip, prison Slip, p Pocket, rule ZeroRule) iter.Seq[Outcome] {
	return func(yield func(Outcome) bool) {
		for _, w := range prison {
			if !yield(Release(w, p)) {
				return
			}
		}
		for _, w := range slip {
			if !yield(Pay(w, p, rule)) {
				return
			}
		}
	}
}

// Settle sums Outcomes: what returns to the seat, and what is in prison afterwards.
func Settle(slip, prison Slip, p Pocket, rule ZeroRule) (returned money.Amount, imprisoned Slip) {
	for outcome := range Outcomes(slip, prison, p, rule) {
		returned += outcome.Return
		if outcome.Imprisoned {
			imprisoned = append(imprisoned, outcome.Wager)
		}
	}
	return returned, imprisoned
}
