// Package art paints the things of a roulette table: felt, cloth, racetrack,
// wheel, chips, the top bar and statistics. Every screen that shows one of them
// gets it from here. It takes no input and holds no game state.
package art

import (
	"image"
	"math"

	"roulette/engine/rules"
	"roulette/kiosk/paint"
	"roulette/kiosk/theme"
)

var (
	black = paint.Hex(0x000000)
	white = paint.Hex(0xffffff)
)

// Felt covers r with baize under a lamp. It works out every pixel, so paint it once and keep it.
func Felt(c paint.Canvas, r image.Rectangle, p *theme.Palette) {
	w, h := float64(r.Dx()), float64(r.Dy())
	lamp := paint.Centre(r).Add(paint.Pt(0.08*w, -0.04*h))
	lit := p.Felt.Lighter(0.03)
	c.Fill(r, paint.Shader(func(at paint.Point) paint.Color {
		dx, dy := (at.X-lamp.X)/w, (at.Y-lamp.Y)/h
		// The nap also hides the steps of so slow a gradient.
		nap := speck(int(at.X), int(at.Y))
		shade := 2.1*dx*dx + 1.5*dy*dy + 0.09*nap
		if underBar := (at.Y - float64(r.Min.Y)) / (0.025 * h); underBar < 1 {
			shade += 0.5 * (1 - underBar) * (1 - underBar)
		}
		return lit.Mix(p.FeltEdge, shade).Darker(0.05 * nap)
	}))
}

// PocketColour is the colour that a pocket is printed in.
func PocketColour(p *theme.Palette, pocket rules.Pocket) paint.Color {
	return [...]paint.Color{rules.Green: p.Green, rules.Red: p.Red, rules.Black: p.Black}[pocket.Colour()]
}

// Number paints a pocket as a disc with its numeral.
func Number(c paint.Canvas, centre paint.Point, radius float64, pocket rules.Pocket, p *theme.Palette) {
	colour := PocketColour(p, pocket)
	c.Disc(centre, radius, paint.Linear(centre.Polar(radius, 0), centre.Polar(radius, math.Pi), colour.Lighter(0.1), colour.Darker(0.15)))
	c.Ring(centre, radius-max(1, radius/24), radius, white.Fade(0.2))
	c.TextAt(centre, pocket.String(), paint.Style{Font: theme.Bold, Size: radius, Color: p.Ink, Align: paint.Middle})
	if pocket.Colour() == rules.Red {
		c.Polygon(diamond(centre.Polar(radius*0.66, math.Pi), radius*0.16, radius*0.13), p.Ink)
	}
}

// diamond is the mark of red wherever a number is printed, so that colour is never the only sign.
func diamond(centre paint.Point, across, down float64) []paint.Point {
	x, y := centre.X, centre.Y
	return []paint.Point{{X: x, Y: y - down}, {X: x + across, Y: y}, {X: x, Y: y + down}, {X: x - across, Y: y}}
}

// speck is white noise from 0 to 1 that is the same on every run.
func speck(x, y int) float64 {
	h := uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca77
	h = (h ^ h>>15) * 0x2c1b3c6d
	return float64((h^h>>13)&0xffff) / 0xffff
}

// cloud is speck smoothed between whole coordinates.
func cloud(x, y float64) float64 {
	left, top := math.Floor(x), math.Floor(y)
	across, down := ease(x-left), ease(y-top)
	row := func(j int) float64 { return speck(int(left), j)*(1-across) + speck(int(left)+1, j)*across }
	return row(int(top))*(1-down) + row(int(top)+1)*down
}

// ease runs from 0 to 1 with a soft start and end.
func ease(t float64) float64 {
	t = min(max(t, 0), 1)
	return t * t * (3 - 2*t)
}

// shadow is a soft round shadow that is gone at the outer radius.
func shadow(c paint.Canvas, centre paint.Point, inner, outer, depth float64) {
	c.Disc(centre, outer, paint.Shader(func(at paint.Point) paint.Color {
		return black.Fade(depth * ease((outer-at.Sub(centre).Len())/(outer-inner)))
	}))
}
