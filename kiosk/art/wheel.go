package art

import (
	"image"
	"math"

	"roulette/engine/rules"
	"roulette/engine/spin"
	"roulette/kiosk/paint"
	"roulette/kiosk/theme"
)

// wheelMargin leaves room for the wheel's shadow, in radii.
const wheelMargin = 1.06

// Wheel is a wheel prepared for one place on a screen. Making one takes some
// tens of milliseconds; painting it in any pose takes about one.
type Wheel struct {
	kind    rules.Wheel
	palette *theme.Palette
	centre  paint.Point
	radius  float64
	bowl    *image.RGBA
	hub     *image.RGBA
	rotor   *rotor
}

// NewWheel prepares the largest wheel that fits in the area.
func NewWheel(w rules.Wheel, area image.Rectangle, p *theme.Palette) *Wheel {
	centre, r := paint.Centre(area), max(8, float64(min(area.Dx(), area.Dy()))/2/wheelMargin)
	bowl, hub := paint.New(area), paint.New(paint.Around(centre, 0.16*r))
	paintBowl(bowl, centre, r, p)
	shadow(hub, centre.Add(paint.Pt(0.012*r, 0.02*r)), 0.08*r, 0.135*r, 0.5)
	hub.Disc(centre, 0.105*r, brass(centre, p.Gold))
	hub.Ring(centre, 0.078*r, 0.084*r, black.Fade(0.35))
	shadow(hub, centre.Add(paint.Pt(0.012*r, 0.02*r)), 0.03*r, 0.075*r, 0.6)
	hub.Disc(centre, 0.058*r, sphere(centre, 0.058*r, p.Gold))
	return &Wheel{w, p, centre, r, bowl.Image, hub.Image, newRotor(w, centre, r, p)}
}

// Moving holds all that Rotor, Ball and Result paint.
func (w *Wheel) Moving() image.Rectangle { return paint.Around(w.centre, (trackRadius+0.02)*w.radius) }

// Bowl paints the part that stands still.
func (w *Wheel) Bowl(c paint.Canvas) { c.Sprite(w.bowl, w.bowl.Rect.Min) }

// Rotor paints the numbers, pockets, cone and turret, turned clockwise by so many turns.
func (w *Wheel) Rotor(c paint.Canvas, turns float64) {
	w.rotor.paint(c, turns)
	r, gold := w.radius, w.palette.Gold
	fall := paint.Pt(0.014*r, 0.024*r)
	for i := range 4 {
		angle := 2*math.Pi*turns + math.Pi/4 + float64(i)*math.Pi/2
		end := w.centre.Polar(0.29*r, angle)
		side := func(way float64) []paint.Point {
			return []paint.Point{w.centre, w.centre.Polar(0.024*r, angle+way), end.Polar(0.009*r, angle+way), end}
		}
		left, right := side(-math.Pi/2), side(math.Pi/2)
		c.Path(paint.Path{{left[1], left[2], right[2], right[1]}}.Map(fall.Add), black.Fade(0.3))
		c.Disc(end.Add(fall), 0.033*r, black.Fade(0.3))
		c.Polygon([]paint.Point{left[1], left[2], right[2], right[1]}, paint.Ramp(0.5-0.5*math.Sin(lamp-angle), gold.Darker(0.4), gold, gold.Lighter(0.6)))
		c.Polygon(right, paint.Ramp(0.5+0.5*math.Sin(lamp-angle), gold.Darker(0.4), gold, gold.Lighter(0.6)))
		c.Disc(end, 0.033*r, sphere(end, 0.033*r, gold))
	}
	c.Sprite(w.hub, w.hub.Rect.Min)
}

// BallAt is the middle of the ball on the screen.
func (w *Wheel) BallAt(pose spin.Pose) paint.Point {
	const inPocket, onTrack = (pocketsRadius+coneRadius)/2 + 0.008, trackRadius - ballRadius - 0.006
	return w.centre.Polar(w.radius*(inPocket+pose.Reach*(onTrack-inPocket)), 2*math.Pi*pose.Ball)
}

// Ball paints the ball, larger and further from its shadow as it bounces.
func (w *Wheel) Ball(c paint.Canvas, pose spin.Pose) {
	at, r := w.BallAt(pose), ballRadius*w.radius*(1+0.3*pose.Height)
	shadow(c, at.Add(paint.Pt(0.25*r, 0.4*r).Mul(1+2*pose.Height)), 0.5*r, 1.3*r, 0.6)
	c.Disc(at, r, paint.Radial(at.Polar(0.4*r, lamp), 0.25*r, 1.5*r, white, w.palette.Ivory, w.palette.Ivory.Darker(0.42)))
}

// Streak paints the blur behind a fast ball that was at the earlier pose a moment ago.
func (w *Wheel) Streak(c paint.Canvas, earlier, pose spin.Pose) {
	const copies = 14
	run := math.Remainder(earlier.Ball-pose.Ball, 1)
	for i := range copies {
		behind, ghost := float64(i+1)/copies, pose
		ghost.Ball += run * behind
		ghost.Reach += (earlier.Reach - pose.Reach) * behind
		c.Disc(w.BallAt(ghost), ballRadius*w.radius*(0.95-0.35*behind), white.Fade(0.2*(1-behind)))
	}
}

// Result frames the pocket of a wheel at rest and shows its number over the turret.
func (w *Wheel) Result(c paint.Canvas, pocket rules.Pocket) {
	r, pitch := w.radius, 2*math.Pi/float64(w.kind.Size())
	angle := pitch * float64(w.kind.Position(pocket))
	frame := append(paint.ArcPoints(w.centre, numbersRadius*r, angle-pitch/2, angle+pitch/2),
		paint.ArcPoints(w.centre, coneRadius*r, angle+pitch/2, angle-pitch/2)...)
	c.Loop(frame, 0.035*r, w.palette.Gold.Fade(0.35))
	c.Loop(frame, 0.013*r, w.palette.Gold.Lighter(0.75))
	shadow(c, w.centre.Add(paint.Pt(0.01*r, 0.02*r)), 0.33*r, 0.42*r, 0.7)
	c.Disc(w.centre, 0.36*r, brass(w.centre, w.palette.Gold))
	Number(c, w.centre, 0.335*r, pocket, w.palette)
}
