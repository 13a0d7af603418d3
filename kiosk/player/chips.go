package player

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"time"

	"roulette/engine/books"
	"roulette/engine/rules"
	"roulette/engine/table"
	"roulette/kiosk/art"
	"roulette/kiosk/paint"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
)

// Once the ball has landed, the losing chips stay for a moment and are then swept off.
const (
	sweepAfter = 450 * time.Millisecond
	sweepLasts = 450 * time.Millisecond
)

// drawCloth adds all that lies on the cloth.
func (v *view) drawCloth() {
	v.addControls()
	v.followFinger()
	if round := v.landed(); round != nil {
		v.drawOutcome(round)
		return
	}
	if lit := v.lit(); lit.Pieces != nil {
		art.DrawLights(v.f, v.cloth, lit.Mask(), lit.bet())
		art.DrawTrackLights(v.f, v.track, lit.Mask(), lit.sector)
	} else if v.table.Phase == table.Spinning {
		art.DrawTrackLights(v.f, v.track, v.gainful(), "")
	}
	var stacks []art.Stack
	for _, seat := range v.seats() {
		for _, w := range seat.Prison {
			stacks = append(stacks, v.prisoner(seat, w))
		}
		for _, w := range seat.Slip {
			if seat == v.seat && v.hand.carrying && v.table.Betting() && w.Bet == v.hand.stack {
				continue
			}
			stack := v.stack(seat, w)
			if seat.Unconfirmed.On(w.Bet) > 0 {
				stack.Ghostly, stack.Tag = true, stack.Tag+"…"
			}
			stacks = append(stacks, stack)
		}
	}
	drawStacks(v.f, stacks)
}

// gainful is the pockets on which the seat would get back more than it has staked.
func (v *view) gainful() (pockets rules.Mask) {
	play := books.Play{Stake: books.Stake{Slip: v.seat.Slip, Prison: v.seat.Prison}}
	for _, p := range v.settings.Wheel.Order() {
		if play.Return, _ = rules.Settle(play.Slip, play.Prison, p, v.settings.ZeroRule); gained(&play) {
			pockets |= rules.MaskOf(p)
		}
	}
	return pockets
}

// drawStacks lets the nearer of two stacks hide the further, but never a small one a large one.
func drawStacks(f *stage.Frame, stacks []art.Stack) {
	slices.SortStableFunc(stacks, func(a, b art.Stack) int { return cmp.Or(cmp.Compare(a.Radius, b.Radius), cmp.Compare(a.At.Y, b.At.Y)) })
	for _, stack := range stacks {
		stack.Draw(f)
	}
}

// landed returns the round whose result is on show, or nil.
func (v *view) landed() *books.Round {
	if v.table.Phase == table.Landed && v.table.Last != nil && v.settings.Wheel.Has(v.table.Last.Pocket) {
		return v.table.Last
	}
	return nil
}

// partOf returns what a seat's present player did in a round, or nil.
func partOf(seat *table.Seat, round *books.Round) *books.Play {
	if !seat.Taken() || round.Number < seat.FirstRound {
		return nil
	}
	return round.Play(seat.Number)
}

// seats lists the taken seats that this screen sees.
func (v *view) seats() []*table.Seat {
	if v.taken == nil {
		for i := range v.table.Seats {
			if seat := &v.table.Seats[i]; seat.Taken() {
				v.taken = append(v.taken, seat)
			}
		}
	}
	return v.taken
}

// shared reports whether several players use this screen, whose chips then take their seats' colours.
func (v *view) shared() bool { return len(v.seats()) > 1 }

// sides are the angles at which seats stand round a shared spot, clear of the tag below it.
var sides = [...]float64{0, -1.1, 1.1, -0.4, 0.4, -1.8, 1.8}

// stack is a seat's wager as chips. Those of other seats are smaller, name
// their seat, and stand aside if they share a spot.
func (v *view) stack(seat *table.Seat, w rules.Wager) art.Stack {
	stack := art.NewStack(v.cloth, w, v.settings.Chips, v.money, v.f.Palette)
	if v.shared() {
		stack.Colour = theme.SeatColour(int(seat.Number))
	}
	if seat == v.seat {
		return stack
	}
	if slices.ContainsFunc(v.seats(), func(other *table.Seat) bool { return other != seat && other.Slip.On(w.Bet) > 0 }) {
		stack.At, stack.Tag = stack.At.Polar(1.45*stack.Radius, sides[int(seat.Number)%len(sides)]), ""
	}
	stack.Radius, stack.Mat = math.Round(0.8*stack.Radius), false
	stack.Tag, stack.TagInk = strings.TrimSpace(fmt.Sprintf("%s S%d", stack.Tag, seat.Number)), v.f.Bar
	return stack
}

// prisoner is a stake in prison. It stands in a corner of its box, clear of the label and of any new chips.
func (v *view) prisoner(seat *table.Seat, w rules.Wager) art.Stack {
	stack, radius := v.stack(seat, w), v.cloth.ChipRadius(w.Bet)
	aside := paint.Pt(-1.85, -1.3)
	if v.cloth.Upright {
		aside = paint.Pt(0, -2.3)
	}
	stack.At, stack.Radius = stack.At.Add(aside.Mul(radius)), math.Round(0.8*stack.Radius)
	stack.Tag, stack.TagInk, stack.Mat = "PRISON", v.f.Bar, false
	return stack
}

// drawOutcome marks the number, sweeps the losing chips and labels the rest.
func (v *view) drawOutcome(round *books.Round) {
	var won []rules.Bet
	for _, bet := range v.settings.Wheel.Bets() {
		if !bet.Inside() && bet.Mask().Has(round.Pocket) {
			won = append(won, bet)
		}
	}
	art.DrawLights(v.f, v.cloth, rules.MaskOf(round.Pocket), won...)
	swept := v.sweep()
	var stacks []art.Stack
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
			}
			switch {
			case outcome.Return > 0 && swept == 1:
				labels = append(labels, func() { v.drawReturn(stack, outcome, gained(play)) })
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
