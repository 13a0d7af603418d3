package player

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"roulette/engine/rules"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

var zeroRules = map[rules.ZeroRule]string{
	rules.NoZeroRule: "A zero has no colour, half, dozen or column, so every outside bet loses to it.",
	rules.Partage:    "La Partage: when a zero comes, half of each even-money bet comes back. Dozens and columns lose.",
	rules.Prison: "En Prison: when a zero comes, even-money bets stay for one more spin. If they win it, the stake alone comes back; " +
		"otherwise it is lost. Leave before that spin and half comes back.",
}

// drawRules needs no credit: it is the odds, return and limits of each kind of bet, and how to play.
func (v *view) drawRules(r image.Rectangle) {
	f := v.f
	var odds image.Rectangle
	if v.parts.Portrait {
		odds = f.TopGap(&r, 11*34)
		f.Top(&r, theme.Gap)
	} else {
		odds = f.LeftGap(&r, 560)
		f.Left(&r, 2*theme.Pad)
		f.Top(&r, theme.Gap)
	}
	v.drawOdds(odds)
	fairness := "Each pocket is sealed before the first chip, and you can check it afterwards."
	if v.settings.RealWheel {
		fairness = "The croupier spins a real wheel and keys in the number, so these rounds are not provably fair."
	}
	for _, note := range [][2]string{
		{"Betting", "Touch a number, a line or a corner. Slide to adjust, and lift to place. Drag a stack to move it, or off the cloth to take it back."},
		{"Winning", "A winning bet returns its stake as well as its odds. Return is the share of all stakes that comes back in the long run."},
		{"Zero", zeroRules[v.settings.ZeroRule]},
		{"Limits", fmt.Sprintf("A seat may stake %s in a round. A bet under its minimum is handed back.", v.money.Short(v.settings.Limits.Round))},
		{"Fairness", fairness},
	} {
		f.Text(f.Top(&r, 20), note[0], f.Style(theme.Strong, f.Gold))
		touch.Note(f, &r, note[1], f.Style(theme.Body, f.Muted))
		f.Top(&r, 4)
	}
}

func (v *view) drawOdds(r image.Rectangle) {
	f, bets := v.f, v.settings.Wheel.Bets()
	height := f.Units(r.Dy()) / 11
	draw := func(cells [5]string, kind theme.Type) {
		row := f.Top(&r, height)
		touch.Rule(f, row)
		width := f.Units(row.Dx())
		for i, share := range [...]float64{0.21, 0.15, 0.16, 0.17, 0.31} {
			style := f.Style(kind, f.Ink).Righted()
			if kind == theme.Overline {
				style = style.In(f.Muted)
			}
			if i == 0 {
				style = f.Style(kind, style.Color)
			}
			f.Text(f.Left(&row, share*width), cells[i], style)
		}
	}
	draw([5]string{"BET", "NUMBERS", "PAYS", "RETURN", "LIMITS"}, theme.Overline)
	for kind := rules.Straight; kind <= rules.EvenMoney; kind++ {
		bet := bets[slices.IndexFunc(bets, func(b rules.Bet) bool { return b.Kind() == kind })]
		limits := v.settings.Limits.For(bet)
		draw([5]string{
			kind.String(), strconv.Itoa(bet.Mask().Count()), fmt.Sprintf("%d to 1", bet.Odds()),
			fmt.Sprintf("%.2f%%", 100*longRunReturn(v.settings.Wheel, v.settings.ZeroRule, bet)),
			v.money.Short(limits.Min) + " to " + v.money.Short(limits.Max),
		}, theme.Body)
	}
}

// longRunReturn plays the bet on every pocket, and a stake in prison on every pocket again.
func longRunReturn(w rules.Wheel, rule rules.ZeroRule, bet rules.Bet) float64 {
	wager, pockets := rules.Wager{Bet: bet, Amount: 2}, float64(w.Size())
	var returned float64
	for _, p := range w.Order() {
		outcome := rules.Pay(wager, p, rule)
		returned += float64(outcome.Return)
		if outcome.Imprisoned {
			for _, next := range w.Order() {
				returned += float64(rules.Release(wager, next).Return) / pockets
			}
		}
	}
	return returned / pockets / float64(wager.Amount)
}
