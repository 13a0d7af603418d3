package art

import (
	"image"
	"math"

	"roulette/engine/rules"
	"roulette/kiosk/paint"
	"roulette/kiosk/theme"
)

// paintFace draws the unlit rotor round the origin, with zero at the top. r is the whole wheel's radius.
func paintFace(w rules.Wheel, r float64, p *theme.Palette) *image.RGBA {
	var centre paint.Point
	c := paint.New(paint.Around(centre, rotorRadius*r+6))
	c.Fill(c.Clip, gap)
	pitch := 2 * math.Pi / float64(w.Size())
	numerals := paint.Style{Font: theme.Bold, Size: 0.075 * r, Spacing: -0.04}
	for i, pocket := range w.Order() {
		angle, colour := pitch*float64(i), PocketColour(p, pocket)
		c.Arc(centre, pocketsRadius*r, numbersRadius*r, angle-pitch/2, angle+pitch/2, colour.Lighter(0.02))
		c.Arc(centre, coneRadius*r, pocketsRadius*r, angle-pitch/2, angle+pitch/2, colour.Darker(0.18))
		sin, cos := math.Sincos(angle)
		at := centre.Polar(r*(pocketsRadius+numbersRadius)/2, angle)
		c.Path(numerals.Outline(pocket.String()).Map(func(q paint.Point) paint.Point {
			q.X *= 0.92
			return at.Add(paint.Pt(q.X*cos-q.Y*sin, q.X*sin+q.Y*cos))
		}), white)
	}
	for i := range w.Size() {
		angle := pitch * (float64(i) + 0.5)
		fret := []paint.Point{centre.Polar(coneRadius*r, angle), centre.Polar(pocketsRadius*r, angle)}
		c.Line(fret, 0.024*r, black.Fade(0.3))
		c.Line(fret, 0.011*r, p.Gold.Darker(0.15))
		c.Line([]paint.Point{fret[0], centre.Polar(numbersRadius*r, angle)}, 0.006*r, p.Gold.Lighter(0.2))
	}
	c.Disc(centre, coneRadius*r, paint.Shader(func(at paint.Point) paint.Color {
		// Eight leaves of veneer, each with its grain running outward.
		angle, distance := bearing(centre, at)
		leaf := math.Remainder(angle, math.Pi/4)
		along, across := distance*math.Cos(leaf)/r, distance*math.Sin(leaf)/r
		grain := 0.6*cloud(70*math.Abs(across)+3*cloud(7*along, 9*across+20), 4*along) + 0.4*cloud(210*across+99, 9*along)
		wood := p.Wood.Darker(0.25).Mix(p.Wood.Mix(paint.Hex(0xdc9448), 0.6), grain)
		return wood.Mix(p.Gold.Darker(0.15), (0.002*r+1-distance*(math.Pi/8-math.Abs(leaf)))/2)
	}))
	return c.Image
}
