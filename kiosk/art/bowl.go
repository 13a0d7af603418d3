package art

import (
	"image"
	"math"

	"roulette/kiosk/paint"
	"roulette/kiosk/theme"
)

// The parts of a wheel from the outside in, each by its outer radius as a share of the whole.
const (
	trackRadius   = 0.895
	apronRadius   = 0.82
	rotorRadius   = 0.742
	numbersRadius = 0.725
	pocketsRadius = 0.6
	coneRadius    = 0.475
	ballRadius    = 0.031
)

// lamp is where the light comes from, in radians clockwise from the top.
const lamp = -0.7

// bearing returns a point's angle clockwise from the top, and its distance.
func bearing(from, to paint.Point) (angle, distance float64) {
	step := to.Sub(from)
	return math.Atan2(step.X, -step.Y), step.Len()
}

// glint is 1 in one direction and falls away to each side, faster the tighter it is.
func glint(angle, toward, tight float64) float64 {
	return math.Exp(tight * (math.Cos(angle-toward) - 1))
}

// bump is 1 at the middle and falls away over about that width.
func bump(at, middle, width float64) float64 {
	off := (at - middle) / width
	return math.Exp(-off * off)
}

// veneer is wood whose grain runs round the wheel. The point is in radii from the centre.
func veneer(wood paint.Color, at paint.Point) paint.Color {
	wander := cloud(5*at.X+9, 5*at.Y+9)
	grain := 0.6*cloud(95*at.Len()+7*wander, 3*wander) + 0.4*cloud(260*at.Len()+12*wander, 6*at.X+40)
	return wood.Darker(0.42).Mix(wood.Mix(paint.Hex(0xc27a38), 0.35), grain)
}

// brass is a turned ring of it, with the two bright spokes that turned metal has.
func brass(centre paint.Point, gold paint.Color) paint.Ink {
	return paint.Shader(func(at paint.Point) paint.Color {
		angle, _ := bearing(centre, at)
		return paint.Ramp(glint(angle, lamp, 2.5)+0.7*glint(angle, lamp+math.Pi, 3), gold.Darker(0.4), gold, gold.Lighter(0.65))
	})
}

// paintBowl draws all of the wheel that stands still.
func paintBowl(c paint.Canvas, centre paint.Point, r float64, p *theme.Palette) {
	band := func(inner, outer float64, shade func(at paint.Point, angle, across float64) paint.Color) {
		c.Ring(centre, inner*r-1, outer*r, paint.Shader(func(at paint.Point) paint.Color {
			angle, distance := bearing(centre, at)
			return shade(at.Sub(centre).Mul(1/r), angle, (distance/r-inner)/(outer-inner))
		}))
	}
	shadow(c, centre.Add(paint.Pt(0.008*r, 0.018*r)), 0.96*r, (wheelMargin-0.02)*r, 0.7)
	band(trackRadius, 1, func(at paint.Point, angle, across float64) paint.Color {
		slope := 2*across - 1 // the rim is rounded like a handrail
		shine := 0.5*bump(across, 0.66, 0.13)*glint(angle, lamp, 5) + 0.25*bump(across, 0.3, 0.12)*glint(angle, lamp+math.Pi, 7)
		return veneer(p.Wood, at).Darker(0.08 + 0.42*slope*slope - 0.2*slope*math.Cos(angle-lamp)).Lighter(shine)
	})
	band(apronRadius, trackRadius, func(_ paint.Point, angle, across float64) paint.Color {
		lacquer := p.Wood.Darker(0.72).Lighter(0.24 * bump(across, 0.45, 0.3) * glint(angle, lamp+math.Pi, 4))
		return lacquer.Darker(0.8 * across * across * (0.6 + 0.4*math.Cos(angle-lamp)))
	})
	band(rotorRadius, apronRadius, func(at paint.Point, angle, across float64) paint.Color {
		maple := veneer(p.Wood.Mix(paint.Hex(0xd9a05b), 0.45), at)
		return maple.Darker(0.2 + 0.2*math.Cos(angle-lamp) + 0.25*(1-across)).Lighter(0.12 * glint(angle, lamp+math.Pi, 9))
	})
	c.Disc(centre, rotorRadius*r+1, gap)
	for _, ring := range [][2]float64{{1, 0.009}, {trackRadius + 0.004, 0.008}, {apronRadius, 0.004}} {
		c.Ring(centre, (ring[0]-ring[1])*r, ring[0]*r, brass(centre, p.Gold))
	}
	for i := range 8 {
		paintDeflector(c, centre, r, (float64(i)+0.5)*math.Pi/4, i%2 == 0, p.Gold)
	}
}

// Bezel paints the dark plate, as wide as the area, in which a ring of lights is set round a wheel.
func Bezel(c paint.Canvas, area image.Rectangle, p *theme.Palette) {
	centre, r := paint.Centre(area), 1.008*float64(min(area.Dx(), area.Dy()))/2
	shadow(c, centre.Add(paint.Pt(0.006*r, 0.012*r)), 0.97*r, 1.04*r, 0.6)
	c.Disc(centre, r, gap.Lighter(0.04))
	c.Ring(centre, 0.994*r, r, brass(centre, p.Gold))
}

// gap is the dark slit between the bowl and the rotor.
var gap = paint.Hex(0x0b0705)

// paintDeflector draws one of the diamonds that knock the falling ball, a facet at a time.
func paintDeflector(c paint.Canvas, centre paint.Point, r, angle float64, lying bool, gold paint.Color) {
	at := centre.Polar(r*(apronRadius+rotorRadius)/2, angle)
	reach := [2]float64{0.034 * r, 0.016 * r}
	if lying {
		reach = [2]float64{0.016 * r, 0.046 * r}
	}
	var corners []paint.Point
	for i := range 4 {
		corners = append(corners, at.Polar(reach[i%2], angle+float64(i)*math.Pi/2))
	}
	c.Path(paint.Path{corners}.Map(paint.Pt(0.004*r, 0.007*r).Add), black.Fade(0.55))
	c.Polygon(corners, gold)
	for i, corner := range corners {
		facing := angle + (float64(i)+0.5)*math.Pi/2
		c.Polygon([]paint.Point{at, corner, corners[(i+1)%4]}, paint.Ramp(0.5+0.5*math.Cos(facing-lamp), gold.Darker(0.5), gold, gold.Lighter(0.75)))
	}
}
