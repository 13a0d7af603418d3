package layout

import (
	"image"
	"math"

	"roulette/engine/rules"
)

// Step returns the bet next to one in a direction of the screen, for a keyboard.
// At the cloth's edge it returns the same bet.
func (c Cloth) Step(from rules.Bet, heading image.Point) rules.Bet {
	way := Point{X: float64(heading.X), Y: float64(heading.Y)}
	if c.Upright {
		way = Point{X: way.Y, Y: -way.X}
	}
	plan := plans[c.Wheel]
	best, least := from, math.Inf(1)
	for _, p := range plan.positions {
		step := p.spot.Sub(plan.spots[from])
		ahead, aside := step.X*way.X+step.Y*way.Y, math.Abs(cross(step, way))
		if cost := ahead + 1.5*aside; ahead > 0.1 && aside < 3*ahead && cost < least {
			best, least = p.bet, cost
		}
	}
	return best
}
