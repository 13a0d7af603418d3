package player

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"roulette/engine/books"
	"roulette/engine/rules"
	"roulette/engine/table"
	"roulette/kiosk/art"
	"roulette/kiosk/paint"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
)

// drawCloth adds all that lies on the cloth.
func (v *view) drawCloth() {
	v.addControls()
	v.followFinger()
	if round := v.landed(); round != nil {
		v.drawOutcome(round)
		return
	}
	var stacks []art.Stack
	var covered []rules.Bet
	for _, seat := range v.seats() {
		for _, w := range seat.Prison {
			stacks = append(stacks, v.prisoner(seat, w))
		}
		for _, w := range seat.Slip {
			if seat == v.seat && v.hand.carrying && v.table.Betting() && w.Bet == v.hand.stack {
				continue
			}
			stack := v.stack(seat, w)
			stack.Ghostly = v.table.Phase == table.Cancelled // they have been handed back
			if seat.Unconfirmed.On(w.Bet) > 0 {
				stack.Ghostly, stack.Tag = true, stack.Tag+"…"
			}
			stacks, covered = append(stacks, stack), append(covered, w.Bet)
		}
	}
	art.DrawBlanks(v.f, v.parts.Felt, v.cloth, covered)
	if lit := v.lit(); lit.Pieces != nil {
		art.DrawLights(v.f, v.cloth, lit.Mask(), lit.bet())
		art.DrawTrackLights(v.f, v.track, lit.Mask(), lit.sector)
	} else if v.table.Phase == table.Spinning {
		art.DrawTrackLights(v.f, v.track, v.gainful(), "")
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
	if !seat.SatIn(round.Number) {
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
		side := sides[int(seat.Number)%len(sides)]
		if w.Bet.Inside() { // only along the cells' longer side is there room before the next bet
			if side *= 0.3; v.cloth.Upright {
				side += math.Pi / 2
			}
		}
		stack.At, stack.Tag = stack.At.Polar(1.35*stack.Radius, side), ""
	}
	stack.Radius = math.Round(0.8 * stack.Radius)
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
	stack.Tag, stack.TagInk = "PRISON", v.f.Bar
	return stack
}
