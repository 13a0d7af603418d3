package rules

import (
	"fmt"
	"strconv"
	"strings"

	"roulette/engine/money"
)

// Call is anything a player can ask for by one name: a layout bet, which is
// one piece, or a call bet, which is several.
type Call struct {
	Name   string // as ParseCall reads it: "voisins", "17+2", "17/20"
	Title  string // as a player reads it: "Voisins du Zéro"
	Pieces []Bet  // a position that takes two pieces is listed twice
}

// MaxNeighbours is the most neighbours a call may have on each side.
const MaxNeighbours = 9

// Call is the layout bet as a call of one piece.
func (b Bet) Call() Call { return Call{b.String(), b.Title(), []Bet{b}} }

// Mask returns the pockets on which some piece wins.
func (c Call) Mask() Mask {
	var m Mask
	for _, b := range c.Pieces {
		m |= b.mask
	}
	return m
}

// Slip puts the amount on each piece.
func (c Call) Slip(each money.Amount) Slip {
	slip := make(Slip, 0, len(c.Pieces))
	for _, b := range c.Pieces {
		slip = slip.put(Wager{b, each})
	}
	return slip
}

var sectors = map[string]struct{ name, title, pieces string }{
	"voisins":        {"voisins", "Voisins du Zéro", "0/2/3 0/2/3 4/7 12/15 18/21 19/22 25/26/28/29 25/26/28/29 32/35"},
	"tiers":          {"tiers", "Tiers du Cylindre", "5/8 10/11 13/16 23/24 27/30 33/36"},
	"orphelins":      {"orphelins", "Orphelins", "1 6/9 14/17 17/20 31/34"},
	"orphelinsplein": {"orphelins-plein", "Orphelins en Plein", "1 6 9 14 17 20 31 34"},
	"jeuzero":        {"jeu-zero", "Jeu Zéro", "0/3 12/15 26 32/35"},
}

// ParseCall reads a layout bet or a call bet, in any letter case: 17/20, red,
// voisins, tiers, orphelins, orphelins-plein, jeu-zero, 17+2, finale7,
// finale4/7 or complete17.
func (w Wheel) ParseCall(text string) (Call, error) {
	name := squeeze(strings.ToLower(strings.TrimSpace(text)))
	if sector, ok := sectors[name]; ok {
		if w != European {
			return Call{}, fmt.Errorf("%s exists on the European wheel only", sector.title)
		}
		call := Call{Name: sector.name, Title: sector.title}
		for piece := range strings.FieldsSeq(sector.pieces) {
			call.Pieces = append(call.Pieces, written[piece])
		}
		return call, nil
	}
	if ending, ok := strings.CutPrefix(name, "finale"); ok {
		return w.finale(ending)
	}
	if number, ok := strings.CutPrefix(name, "complete"); ok {
		p, err := w.ParsePocket(number)
		if err != nil {
			return Call{}, err
		}
		return w.Complete(p), nil
	}
	if number, count, ok := strings.Cut(text, "+"); ok {
		p, err := w.ParsePocket(number)
		if err != nil {
			return Call{}, err
		}
		n, err := strconv.Atoi(strings.TrimSpace(count))
		if err != nil || n < 1 || n > MaxNeighbours {
			return Call{}, fmt.Errorf("%q: a number takes 1 to %d neighbours on each side", text, MaxNeighbours)
		}
		return w.Neighbours(p, n), nil
	}
	bet, err := w.ParseBet(text)
	if err != nil {
		return Call{}, err
	}
	return bet.Call(), nil
}

// Neighbours is p and the n pockets on each side of it, straight.
func (w Wheel) Neighbours(p Pocket, n int) Call {
	call := Call{Name: fmt.Sprintf("%s+%d", p, n), Title: fmt.Sprintf("%s and %d each side", p, n)}
	for i := -n; i <= n; i++ {
		call.Pieces = append(call.Pieces, w.mustBet(MaskOf(w.Order()[(w.Position(p)+i+w.Size())%w.Size()])))
	}
	return call
}

// Complete is every inside bet that covers p, with a piece for each number it covers.
func (w Wheel) Complete(p Pocket) Call {
	call := Call{Name: "complete" + p.String(), Title: "Complete " + p.String()}
	for _, b := range w.Bets() {
		if b.Inside() && b.mask.Has(p) {
			for range b.mask.Count() {
				call.Pieces = append(call.Pieces, b)
			}
		}
	}
	return call
}

// finale reads what follows the word: a last digit, or a split from 0/3 to 9/12.
// 00 is a pocket of its own, and no part of finale 0.
func (w Wheel) finale(ending string) (Call, error) {
	first, err := European.ParseBet(ending)
	if err != nil || first.kind > Split || first.mask.Pockets()[0] > 9 {
		return Call{}, fmt.Errorf("finale%s is not a bet: a finale is a last digit, as in finale7, or a split from finale0/3 to finale9/12", ending)
	}
	numbers := first.mask.Pockets()
	low, span := numbers[0], numbers[len(numbers)-1]-numbers[0]
	if span != 0 && span != 3 {
		return Call{}, fmt.Errorf("finale%s is not a bet: a finale's split joins numbers three apart, as in finale4/7", ending)
	}
	call := Call{Name: "finale" + first.String(), Title: "Finale " + first.String()}
	for p := low; p <= 36; p += 10 {
		mask := MaskOf(p)
		if p+span <= 36 {
			mask |= MaskOf(p + span)
		}
		bet, ok := w.Bet(mask)
		if !ok {
			return Call{}, fmt.Errorf("%s needs the split %s, which the %s cloth does not have", call.Name, mask, w.Title())
		}
		call.Pieces = append(call.Pieces, bet)
	}
	return call, nil
}
