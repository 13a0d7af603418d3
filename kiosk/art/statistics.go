package art

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"roulette/engine/rules"
	"roulette/kiosk/paint"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
)

// Statistics charts how often each pocket and each outside bet has come, and
// says that this predicts nothing. It needs about 600 by 330 units.
func Statistics(f *stage.Frame, r image.Rectangle, w rules.Wheel, history []rules.Pocket) {
	f.Text(f.BottomGap(&r, 22), "Past numbers predict nothing: every pocket has the same chance on every spin.", f.Style(theme.Body, f.Gold).Centred())
	f.Text(f.TopGap(&r, 18), "How often each pocket came in "+LastSpins(len(history)), f.Style(theme.Strong, f.Muted))
	for i, cell := range f.Grid(f.BottomGap(&r, 3*34+2*theme.Gap), 2, 3) {
		groups := [][]string{{"red", "black"}, {"dozen1", "dozen2", "dozen3"}, {"odd", "even"}, {"column1", "column2", "column3"}, {"low", "high"}, {"0", "00"}}
		shares(f, cell, w, history, groups[i])
	}
	f.Bottom(&r, 4)
	counts := make([]int, w.Size())
	for _, p := range history {
		if w.Has(p) {
			counts[w.Position(p)]++
		}
	}
	most := max(1, slices.Max(counts))
	for i, column := range stage.Divide(r, w.Size(), 1, f.Px(3)) {
		pocket, style := w.Order()[i], f.Style(theme.Caption, f.Ink).Centred()
		style.Size = min(style.Size, 0.8*float64(column.Dx()))
		colour := PocketColour(f.Palette, pocket)
		foot := f.Bottom(&column, 24)
		f.Box(foot, 4, colour, f.Edge)
		f.Text(foot, pocket.String(), style)
		f.Bottom(&column, 4)
		if pocket.Colour() == rules.Black {
			colour = f.Slate
		}
		if counts[i] > 0 {
			f.Box(f.Bottom(&column, (f.Units(column.Dy())-18)*float64(counts[i])/float64(most)), 3, colour, paint.Color{})
			f.Text(f.Bottom(&column, 18), strconv.Itoa(counts[i]), style.In(f.Muted))
		}
	}
}

// LastSpins names the spins that statistics are drawn from.
func LastSpins(n int) string {
	switch n {
	case 0:
		return "the spins so far"
	case 1:
		return "the last spin"
	}
	return fmt.Sprintf("the last %d spins", n)
}

// Share is the part of the spins that a bet would have won, from 0 to 1.
func Share(bet rules.Bet, history []rules.Pocket) float64 {
	hits := 0
	for _, pocket := range history {
		if bet.Mask().Has(pocket) {
			hits++
		}
	}
	return float64(hits) / float64(max(1, len(history)))
}

// shares shows, for each named bet that the wheel has, its share of the spins.
func shares(f *stage.Frame, r image.Rectangle, w rules.Wheel, history []rules.Pocket, names []string) {
	var bets []rules.Bet
	for _, name := range names {
		if bet, err := w.ParseBet(name); err == nil {
			bets = append(bets, bet)
		}
	}
	for i, cell := range stage.Divide(r, len(bets), 1, f.Px(4)) {
		share, name := Share(bets[i], history), clothLabel(bets[i])
		if bets[i].Kind() == rules.Column {
			name = "Col " + strconv.Itoa(i+1)
		}
		f.Box(cell, 6, f.Bar, paint.Color{})
		if bar := f.Narrow(cell, 6); share > 0 {
			f.Bottom(&bar, 3)
			bar = f.Bottom(&bar, 3)
			f.Box(f.Left(&bar, share*f.Units(bar.Dx())), 2, f.Gold, paint.Color{})
		}
		f.Bottom(&cell, 4)
		f.Text(f.Narrow(cell, 6), name, f.Style(theme.Caption, f.Muted))
		f.Text(f.Narrow(cell, 6), fmt.Sprintf("%.0f%%", 100*share), f.Style(theme.Digits, f.Ink).Righted())
	}
}
