package layout

import (
	"image"
	"math"

	"roulette/engine/rules"
)

// Cloth is one wheel's betting layout as it lies on a screen. The same
// projection draws it and, inverted, reads touches. Cloths are comparable.
type Cloth struct {
	Projection
	Wheel   rules.Wheel
	Quad    Quad // the corners on the screen
	Upright bool // zero is at the top, not at the left
}

// Tilted returns the corners of a cloth that fills the area and leans away by
// so many degrees. At 0 it is flat, for a screen set into a tabletop.
func Tilted(area image.Rectangle, degrees float64) Quad {
	lean := float64(area.Dx()) * 0.17 * math.Sin(degrees*math.Pi/180)
	q := Corners(area)
	q[0].X += lean
	q[1].X -= lean
	return q
}

// NewCloth lays the cloth between four corners, upright if they are taller than wide.
func NewCloth(w rules.Wheel, corners Quad) (Cloth, error) {
	c := Cloth{Wheel: w, Quad: corners}
	from := rect{W: planWidth, H: planHeight}.corners()
	if c.Upright = corners[0].Sub(corners[3]).Len() > corners[0].Sub(corners[1]).Len(); c.Upright {
		from = Quad{from[3], from[0], from[1], from[2]}
	}
	var err error
	c.Projection, err = Project(from, corners)
	return c, err
}

// Cells lists the printed boxes. Apply takes their points to the screen.
func (c Cloth) Cells() []Cell { return plans[c.Wheel].cells }

// Hit returns the bet that a touch at that point of the screen means.
func (c Cloth) Hit(at Point) (rules.Bet, bool) {
	if on, ok := c.Invert(at); ok {
		for _, p := range plans[c.Wheel].positions {
			if p.zone.holds(on) {
				return p.bet, true
			}
		}
	}
	return rules.Bet{}, false
}

// Spot returns the point of the screen where the bet's chips lie.
func (c Cloth) Spot(b rules.Bet) Point { return c.Apply(plans[c.Wheel].spots[b]) }

// ChipRadius is the size of a chip on that bet: smaller where the cloth is further away.
func (c Cloth) ChipRadius(b rules.Bet) float64 {
	across, down := c.Scale(plans[c.Wheel].spots[b])
	return min(0.34*min(across, down), 0.29*max(across, down))
}

// Scale is the size on the screen of a number's cell at that point of the plan,
// across the screen and down it.
func (c Cloth) Scale(on Point) (across, down float64) {
	across = c.Beside(on, 0.5, 0).Sub(c.Beside(on, -0.5, 0)).Len()
	down = c.Beside(on, 0, 0.5).Sub(c.Beside(on, 0, -0.5)).Len()
	return across, down
}

// Beside returns the point of the screen that lies so far right of and below a
// point of the plan, in cells. It keeps print readable on an upright cloth.
func (c Cloth) Beside(on Point, right, below float64) Point {
	if c.Upright {
		right, below = below, -right
	}
	return c.Apply(Point{X: on.X + right, Y: on.Y + below})
}

// Outline returns a cell's corners on the screen.
func (c Cloth) Outline(cell Cell) []Point {
	points := make([]Point, len(cell.Outline))
	for i, p := range cell.Outline {
		points[i] = c.Apply(p)
	}
	return points
}
