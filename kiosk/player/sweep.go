package player

import (
	"image"
	"time"

	"roulette/engine/books"
	"roulette/engine/rules"
	"roulette/kiosk/art"
	"roulette/kiosk/paint"
	"roulette/kiosk/theme"
)

// Once the ball has landed, the losing chips stay for a moment and are then swept off.
const (
	sweepAfter = 450 * time.Millisecond
	sweepLasts = 450 * time.Millisecond
)

// drawOutcome marks the number, sweeps the losing chips and labels the rest.
func (v *view) drawOutcome(round *books.Round) {
	var won []rules.Bet
	for _, bet := range v.settings.Wheel.Bets() {
		if !bet.Inside() && bet.Mask().Has(round.Pocket) {
			won = append(won, bet)
		}
	}
	swept := v.sweep()
	var stacks []art.Stack
	var covered []rules.Bet
	var labels []func()
	for _, seat := range v.seats() {
		play := partOf(seat, round)
		if play == nil {
			continue
		}
		for outcome := range rules.Outcomes(play.Slip, play.Prison, round.Pocket, round.ZeroRule) {
			stack := v.stack(seat, outcome.Wager)
			if outcome.FromPrison || outcome.Imprisoned {
				stack = v.prisoner(seat, outcome.Wager)
			} else if outcome.Return > 0 || swept == 0 {
				covered = append(covered, outcome.Bet)
			}
			switch {
			case outcome.Return > 0 && swept == 1:
				labels = append(labels, func() { v.drawReturn(stack, outcome, gained(play) && outcome.Return > outcome.Amount) })
			case outcome.Return > 0, outcome.Imprisoned:
			case swept == 1:
				continue
			case swept > 0:
				rake := paint.Pt(stack.At.X, min(v.cloth.Quad[0].Y, v.cloth.Quad[1].Y))
				stack.At, stack.Tag, stack.Ghostly = stack.At.Add(rake.Sub(stack.At).Mul(swept*swept)), "", swept > 0.6
			}
			stacks = append(stacks, stack)
		}
	}
	art.DrawBlanks(v.f, v.parts.Felt, v.cloth, covered)
	art.DrawLights(v.f, v.cloth, rules.MaskOf(round.Pocket), won...)
	art.DrawMarker(v.f, v.cloth, round.Pocket)
	drawStacks(v.f, stacks)
	for _, label := range labels {
		label()
	}
}

// sweep is how far the losing chips have gone, from 0 to 1.
func (v *view) sweep() float64 {
	begins := v.table.Since.Add(sweepAfter)
	switch gone := v.now.Sub(begins); {
	case gone < 0:
		v.feed.WakeAt(v.f, begins)
		return 0
	case gone < sweepLasts && !v.comfort.reducedMotion:
		v.f.Animate()
		return float64(gone) / float64(sweepLasts)
	}
	return 1
}

// gained reports whether a round gave back more than was staked. Nothing less is ever celebrated.
func gained(play *books.Play) bool { return play.Return > play.Slip.Total()+play.Prison.Total() }

// drawReturn labels a stack with what it gave back.
func (v *view) drawReturn(stack art.Stack, outcome rules.Outcome, celebrate bool) {
	f := v.f
	face, edge, ink := f.Bar, f.Muted, f.Ink
	if celebrate {
		face, edge, ink = f.Gold, f.Gold.Lighter(0.6), f.OnGold
	}
	text, style := v.money.Short(outcome.Return), f.Style(theme.Digits, ink).Centred()
	size := image.Pt(int(style.Width(text))+f.Px(14), f.Px(22))
	drop := -1.05*stack.Radius - float64(size.Y)
	if outcome.Bet.Kind() == rules.Straight { // the marker stands above
		drop = 1.55 * stack.Radius
	}
	r := image.Rectangle{Max: size}.Add(image.Pt(int(stack.At.X)-size.X/2, int(stack.At.Y+drop)))
	f.Box(r, 11, face, edge)
	f.Text(r, text, style)
}
