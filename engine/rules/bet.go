package rules

import (
	"fmt"
	"strings"
)

// Kind is a family of layout bets with the same odds.
type Kind uint8

// The kinds. Those up to SixLine are inside bets.
const (
	Straight Kind = iota
	Split
	Street
	Trio
	Corner
	Basket
	SixLine
	Dozen
	Column
	EvenMoney
)

func (k Kind) String() string {
	return [...]string{"Straight", "Split", "Street", "Trio", "Corner", "Basket", "Six-line", "Dozen", "Column", "Even money"}[k]
}

// Bet is one position on the cloth. Bets are comparable, and the zero Bet is none.
type Bet struct {
	kind Kind
	mask Mask
}

// Kind returns the bet's family.
func (b Bet) Kind() Kind { return b.kind }

// Mask returns the pockets on which the bet wins.
func (b Bet) Mask() Mask { return b.mask }

// Inside reports whether the bet lies on the numbers themselves.
func (b Bet) Inside() bool { return b.kind <= SixLine }

// Odds is what one unit wins on a hit, without the stake: 35 for a straight.
// The five-number basket's 36/5 rounds down, which gives its 6 to 1.
func (b Bet) Odds() int { return 36/b.mask.Count() - 1 }

// String is the bet as it is written: "17/20", "dozen1", "red".
func (b Bet) String() string { return positions[b.mask].written }

// Title is the bet as a player reads it: "Split 17/20", "1st dozen", "Red".
func (b Bet) Title() string { return positions[b.mask].title }

// MarshalText writes the bet as String does.
func (b Bet) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText reads a bet of either cloth, exactly as MarshalText wrote it.
func (b *Bet) UnmarshalText(text []byte) error {
	bet, ok := written[string(text)]
	if !ok {
		return fmt.Errorf("%q is no position on the cloth", text)
	}
	*b = bet
	return nil
}

// Bets lists every position on the wheel's cloth. Callers must not change it.
func (w Wheel) Bets() []Bet { return cloths[w] }

// Bet returns the position on this wheel's cloth that covers exactly those pockets.
func (w Wheel) Bet(m Mask) (Bet, bool) {
	if position := positions[m]; position.on[w] {
		return position.bet, true
	}
	return Bet{}, false
}

// Offers reports whether the bet is on this wheel's cloth.
func (w Wheel) Offers(b Bet) bool { return positions[b.mask].on[w] }

// ParseBet reads a layout bet: numbers in any order, or a name in any letter case.
func (w Wheel) ParseBet(text string) (Bet, error) {
	name := strings.ToLower(strings.TrimSpace(text))
	if name == "" || name[0] > '9' {
		name = squeeze(name)
		if name == "basket" {
			return w.mustBet(basket(w)), nil
		}
		if bet, ok := written[name]; ok {
			return bet, nil
		}
		return Bet{}, fmt.Errorf("%q is not a bet: write numbers such as 17/20, or a name such as red, dozen1 or voisins", text)
	}
	var mask Mask
	for number := range strings.SplitSeq(name, "/") {
		p, err := w.ParsePocket(number)
		if err != nil {
			return Bet{}, err
		}
		if mask.Has(p) {
			return Bet{}, fmt.Errorf("the bet %q names %s twice", text, p)
		}
		mask |= MaskOf(p)
	}
	bet, ok := w.Bet(mask)
	if !ok {
		return Bet{}, fmt.Errorf("%q is no position on the %s cloth", text, w.Title())
	}
	return bet, nil
}

func (w Wheel) mustBet(m Mask) Bet {
	bet, ok := w.Bet(m)
	if !ok {
		panic("rules: no bet covers " + m.String())
	}
	return bet
}

// squeeze drops what people put between the words of a name.
var squeeze = strings.NewReplacer(" ", "", "-", "", "_", "", "é", "e").Replace
