package art

import (
	"cmp"
	"image"
	"slices"

	"roulette/engine/books"
	"roulette/engine/money"
	"roulette/engine/rules"
	"roulette/engine/settings"
	"roulette/kiosk/stage"
	"roulette/kiosk/touch"
)

// Outcomes lists what a round did with each of a seat's bets, the largest return first.
func Outcomes(round *books.Round, play *books.Play) []rules.Outcome {
	outcomes := rules.Outcomes(play.Slip, play.Prison, round.Pocket, round.ZeroRule)
	if round.Status != books.Settled {
		return slices.Collect(outcomes)
	}
	return slices.SortedStableFunc(outcomes, func(a, b rules.Outcome) int { return cmp.Compare(b.Return, a.Return) })
}

// DrawOutcome words an outcome on one line, alike for the player and for the croupier who settles a dispute.
func DrawOutcome(f *stage.Frame, r image.Rectangle, o rules.Outcome, round *books.Round, currency money.Currency) {
	bet, fate, ink := currency.Short(o.Amount)+" on "+o.Bet.Title(), currency.Format(o.Return), f.Ink
	if o.FromPrison {
		bet += ", from prison"
	}
	switch played := round.Status == books.Settled; {
	case !played && o.FromPrison, played && o.Imprisoned:
		fate, ink = "in prison", f.Warn
	case !played:
		fate, ink = "handed back", f.Muted
	case o.Return == 0:
		fate, ink = "lost", f.Muted
	case !o.Bet.Mask().Has(round.Pocket):
		bet += ", half back"
	}
	touch.Fact(f, r, bet, fate, ink)
}

// Replay fills r with felt, and lays a past round's chips and marker on a flat cloth in the area.
func (v *ClothView) Replay(f *stage.Frame, r, area image.Rectangle, round *books.Round, s *settings.Settings, plays ...books.Play) {
	cloth := TiltedCloth(round.Wheel, area, 0)
	v.Draw(f, r, cloth)
	var chips rules.Slip
	for _, play := range plays {
		chips = chips.Plus(play.Prison).Plus(play.Slip)
	}
	bets := make([]rules.Bet, len(chips))
	for i, w := range chips {
		bets[i] = w.Bet
	}
	DrawBlanks(f, r, cloth, bets)
	if round.Status == books.Settled {
		DrawLights(f, cloth, rules.MaskOf(round.Pocket))
		DrawMarker(f, cloth, round.Pocket)
	}
	for _, w := range chips {
		NewStack(cloth, w, s.Chips, s.Currency, f.Palette).Draw(f)
	}
}
