package layout

import (
	"cmp"
	"slices"

	"roulette/engine/rules"
)

// The plan is the cloth before it is projected. A number's cell is one unit
// square; zero is at the left, 3 to 36 along the top, the outside bets below.
const (
	planWidth  = 14
	numberRows = 3
	outsideRow = 0.76
	planHeight = numberRows + 2*outsideRow
	lineReach  = 0.25 // into the cells on each side, which gives numbers, lines and corners equal shares
	zeroReach  = 0.36 // a zero is tall, and can spare more for the bets along its side
)

// Cell is a printed box of the cloth, in the units of the plan.
type Cell struct {
	Bet     rules.Bet
	Outline []Point
	Middle  Point // where its label is printed
}

// position is where a bet's chips lie and which touches mean it.
type position struct {
	bet  rules.Bet
	spot Point
	zone rect
	rank int // where zones overlap, corners beat lines and lines beat cells
}

type plan struct {
	cells     []Cell
	positions []position // by falling rank
	spots     map[rules.Bet]Point
}

var plans = [...]*plan{rules.European: draft(rules.European), rules.American: draft(rules.American)}

func draft(w rules.Wheel) *plan {
	p := &plan{spots: map[rules.Bet]Point{}}
	for _, bet := range w.Bets() {
		at := position{bet: bet}
		if bet.Inside() && bet.Kind() != rules.Straight {
			at.spot, at.zone, at.rank = onLines(w, bet)
			if at.spot.X == 1 && at.spot.Y < numberRows {
				at.zone.X, at.zone.W = 1-zeroReach, at.zone.X+at.zone.W-1+zeroReach
			}
		} else {
			at.zone = box(w, bet)
			cell := Cell{bet, outline(bet, at.zone), at.zone.centre()}
			at.spot = cell.Middle
			if bet.Kind() == rules.Dozen {
				at.spot.X += 1 // beside the label
			}
			p.cells = append(p.cells, cell)
		}
		p.positions, p.spots[bet] = append(p.positions, at), at.spot
	}
	slices.SortStableFunc(p.positions, func(a, b position) int { return cmp.Compare(b.rank, a.rank) })
	return p
}

var evenMoneyOrder = []string{"low", "even", "red", "black", "odd", "high"}

// box is the cell of a straight or an outside bet.
func box(w rules.Wheel, bet rules.Bet) rect {
	first := bet.Mask().Pockets()[0]
	switch bet.Kind() {
	case rules.Dozen:
		return rect{X: numberBox(w, first).X, Y: numberRows, W: 4, H: outsideRow}
	case rules.Column:
		return rect{X: planWidth - 1, Y: numberBox(w, first).Y, W: 1, H: 1}
	case rules.EvenMoney:
		return rect{X: float64(1 + 2*slices.Index(evenMoneyOrder, bet.String())), Y: numberRows + outsideRow, W: 2, H: outsideRow}
	}
	return numberBox(w, first)
}

func numberBox(w rules.Wheel, p rules.Pocket) rect {
	switch {
	case p == rules.DoubleZero:
		return rect{W: 1, H: 1.5}
	case p == 0 && w == rules.American:
		return rect{Y: 1.5, W: 1, H: 1.5}
	case p == 0:
		return rect{W: 1, H: numberRows}
	}
	return rect{X: float64(1 + (p-1)/3), Y: float64(2 - (p-1)%3), W: 1, H: 1}
}

// outline gives the zeros their pointed end.
func outline(bet rules.Bet, r rect) []Point {
	q := r.corners()
	if bet.Kind() != rules.Straight || r.X > 0 {
		return q[:]
	}
	const shoulder = 0.34
	return []Point{{X: shoulder, Y: r.Y}, q[1], q[2], {X: shoulder, Y: r.Y + r.H}, {Y: r.Y + r.H/2}}
}

// onLines places a bet on several numbers: on the edge or the corner that their
// cells share or, if it takes whole streets, on the rail beside the dozens.
func onLines(w rules.Wheel, bet rules.Bet) (spot Point, zone rect, rank int) {
	low, high := Point{}, Point{X: planWidth, Y: numberRows}
	for _, p := range bet.Mask().Pockets() {
		r := numberBox(w, p)
		low, high = Point{X: max(low.X, r.X), Y: max(low.Y, r.Y)}, Point{X: min(high.X, r.X+r.W), Y: min(high.Y, r.Y+r.H)}
	}
	if low.Y > high.Y {
		low.Y, high.Y = numberRows, numberRows
	}
	shared := rect{X: low.X, Y: low.Y, W: high.X - low.X, H: high.Y - low.Y}
	spot = shared.centre()
	if w == rules.American && spot.X == 1 && spot.Y >= 1 && spot.Y <= 2 {
		// Five bets meet along the side of 2, so they are spread a little past its corners.
		const share = 0.33
		spot.Y = 1.5 + (spot.Y-1.5)*share/0.25
		return spot, rect{X: 1 - lineReach, Y: spot.Y - share/2, W: 2 * lineReach, H: share}, 3
	}
	switch {
	case shared.W == 0 && shared.H == 0:
		return spot, rect{X: spot.X - lineReach, Y: spot.Y - lineReach, W: 2 * lineReach, H: 2 * lineReach}, 2
	case shared.W == 0:
		return spot, rect{X: spot.X - lineReach, Y: shared.Y, W: 2 * lineReach, H: shared.H}, 1
	}
	return spot, rect{X: shared.X, Y: spot.Y - lineReach, W: shared.W, H: 2 * lineReach}, 1
}
