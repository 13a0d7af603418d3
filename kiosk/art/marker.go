package art

import (
	"image"
	"math"

	"roulette/kiosk/paint"
	"roulette/kiosk/theme"
)

// MarkerBounds holds all that Marker paints.
func MarkerBounds(at paint.Point, radius float64) image.Rectangle {
	return paint.Around(at.Polar(0.5*radius, 0), 1.9*radius)
}

// Marker paints the dolly that the croupier stands on the winning number.
func Marker(c paint.Canvas, at paint.Point, radius float64, p *theme.Palette) {
	r := radius
	turned := paint.Linear(at.Sub(paint.Pt(0.7*r, 0)), at.Add(paint.Pt(0.7*r, 0)), p.Gold.Darker(0.45), p.Gold.Lighter(0.75), p.Gold, p.Gold.Darker(0.3), p.Gold.Darker(0.6))
	oval := func(up, width float64) []paint.Point {
		return paint.Path{paint.ArcPoints(paint.Point{}, width*r, 0, 2*math.Pi)}.Map(func(q paint.Point) paint.Point {
			return at.Add(paint.Pt(q.X, 0.55*q.Y-up*r))
		})[0]
	}
	shadow(c, at.Add(paint.Pt(0.15*r, 0.15*r)), 0.3*r, 0.95*r, 0.55)
	c.Polygon(oval(-0.14, 0.72), p.Gold.Darker(0.55))
	c.Polygon(oval(0, 0.72), turned)
	// The stem is turned on a lathe: a pile of ovals that narrows to a waist.
	for up := 0.05; up < 1.25; up += 0.04 {
		c.Polygon(oval(up, 0.17+0.5*(up-0.85)*(up-0.85)), turned)
	}
	knob := at.Polar(1.5*r, 0)
	c.Disc(knob, 0.4*r, sphere(knob, 0.4*r, p.Gold))
}

// sphere is a polished ball lit from the upper left.
func sphere(centre paint.Point, radius float64, colour paint.Color) paint.Ink {
	return paint.Radial(centre.Polar(0.45*radius, lamp), 0, 1.5*radius, colour.Lighter(0.92), colour.Lighter(0.2), colour.Darker(0.22), colour.Darker(0.6))
}
