package layout

import (
	"image"
	"math"
)

// rect is a rectangle that need not lie on whole pixels.
type rect struct{ X, Y, W, H float64 }

func fromPixels(r image.Rectangle) rect {
	return rect{float64(r.Min.X), float64(r.Min.Y), float64(r.Dx()), float64(r.Dy())}
}

// pixels rounds the size apart from the place, so that equal buttons stay equal.
func (r rect) pixels(unit float64) image.Rectangle {
	round := func(v float64) int { return int(math.Round(v * unit)) }
	return image.Rect(0, 0, round(r.W), round(r.H)).Add(image.Pt(round(r.X), round(r.Y)))
}

func (r rect) corners() Quad {
	return Quad{{X: r.X, Y: r.Y}, {X: r.X + r.W, Y: r.Y}, {X: r.X + r.W, Y: r.Y + r.H}, {X: r.X, Y: r.Y + r.H}}
}

func (r rect) centre() Point { return Point{X: r.X + r.W/2, Y: r.Y + r.H/2} }

func (r rect) holds(p Point) bool {
	return p.X >= r.X && p.X < r.X+r.W && p.Y >= r.Y && p.Y < r.Y+r.H
}
