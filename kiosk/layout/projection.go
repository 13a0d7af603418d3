// Package layout is the geometry of the player's table: where each bet lies on
// the cloth and the racetrack, how the cloth is projected on a screen, which bet
// a touch means, and how the screen is shared out. It needs no window.
package layout

import (
	"errors"
	"image"

	"gonum.org/v1/gonum/mat"

	"roulette/kiosk/paint"
)

// Point is a place on the screen, in pixels, or on the cloth, in cells.
type Point = paint.Point

// Quad is four corners: top left, top right, bottom right and bottom left.
type Quad [4]Point

// ErrFolded reports corners that no view of a flat cloth can have.
var ErrFolded = errors.New("the four corners must go round the cloth in order, with no three in a line")

// Projection is a projective transform and its inverse.
type Projection struct{ forward, inverse [9]float64 }

// Project returns the transform that takes each corner of from to that of to.
func Project(from, to Quad) (Projection, error) {
	if !from.convex() || !to.convex() {
		return Projection{}, ErrFolded
	}
	var back, forward, inverse mat.Dense
	if back.Inverse(from.fromSquare()) != nil {
		return Projection{}, ErrFolded
	}
	forward.Mul(to.fromSquare(), &back)
	if inverse.Inverse(&forward) != nil {
		return Projection{}, ErrFolded
	}
	return Projection{[9]float64(forward.RawMatrix().Data), [9]float64(inverse.RawMatrix().Data)}, nil
}

// Apply takes a point of the cloth to the screen.
func (p Projection) Apply(at Point) Point {
	mapped, _ := transform(&p.forward, at)
	return mapped
}

// Invert takes a point of the screen to the cloth. There is none beyond the horizon.
func (p Projection) Invert(at Point) (Point, bool) { return transform(&p.inverse, at) }

func transform(m *[9]float64, at Point) (Point, bool) {
	depth := m[6]*at.X + m[7]*at.Y + m[8]
	return Point{X: (m[0]*at.X + m[1]*at.Y + m[2]) / depth, Y: (m[3]*at.X + m[4]*at.Y + m[5]) / depth}, depth > 0
}

// fromSquare is the matrix that takes the unit square to q.
func (q Quad) fromSquare() *mat.Dense {
	right, bottom := q[1].Sub(q[2]), q[3].Sub(q[2])
	skew := q[0].Sub(q[1]).Sub(bottom)
	g, h := cross(skew, bottom)/cross(right, bottom), cross(right, skew)/cross(right, bottom)
	return mat.NewDense(3, 3, []float64{
		q[1].X*(1+g) - q[0].X, q[3].X*(1+h) - q[0].X, q[0].X,
		q[1].Y*(1+g) - q[0].Y, q[3].Y*(1+h) - q[0].Y, q[0].Y,
		g, h, 1,
	})
}

// convex allows either direction, because a projector may throw its picture off a mirror.
func (q Quad) convex() bool {
	var left, right int
	for i := range q {
		switch turn := cross(q[(i+1)%4].Sub(q[i]), q[(i+2)%4].Sub(q[(i+1)%4])); {
		case turn > 0:
			right++
		case turn < 0:
			left++
		}
	}
	return left == 4 || right == 4
}

// Corners returns the rectangle as a Quad.
func Corners(r image.Rectangle) Quad { return fromPixels(r).corners() }

func cross(a, b Point) float64 { return a.X*b.Y - a.Y*b.X }
