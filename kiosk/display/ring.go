// Package display draws what a serial display shows, from its decoded bytes
// alone: a ring of lights or a message board, and the simulator's window.
package display

import (
	"image"
	"image/color"
	"math"

	"roulette/device"
	"roulette/device/hub"
	"roulette/device/sim"
	"roulette/engine/rules"
	"roulette/kiosk/art"
	"roulette/kiosk/paint"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
)

// haloReach is how far an LED's light spreads, in its own radii.
const haloReach = 2.1

// PracticeRing returns a function that draws the hub's simulated ring, if it has
// one, just inside the largest circle of a rectangle on that stage.
func PracticeRing(on *stage.Stage, h *hub.Hub) func(*stage.Frame, image.Rectangle) {
	h.OnPracticeChange(on.Redraw)
	return func(f *stage.Frame, r image.Rectangle) {
		if ring, ok := h.Practice(); ok {
			lights(f, paint.Centre(r), float64(min(r.Dx(), r.Dy()))/2-7*f.Unit, 4*f.Unit, ring.LEDs)
		}
	}
}

// lights draws LEDs clockwise from the top.
func lights(f *stage.Frame, centre paint.Point, radius, size float64, leds []color.RGBA) {
	size = min(size, 0.8*math.Pi*radius/float64(len(leds)))
	for i, led := range leds {
		at := centre.Polar(radius, angle(i, len(leds)))
		type ledKey color.RGBA
		f.Draw(paint.Around(at, haloReach*size), ledKey(led), func(c paint.Canvas) {
			glow, power := paint.Color(sim.Glow(led)), float64(max(led.R, led.G, led.B))/255
			c.Disc(at, haloReach*size, paint.Radial(at, size/2, haloReach*size, glow.Fade(0.75*power), glow.Fade(0)))
			c.Disc(at, size*1.15, f.Black)
			c.Disc(at, size, paint.Radial(at, 0, size, glow.Lighter(0.08+0.45*power), glow))
		})
	}
}

func angle(i, of int) float64 { return 2 * math.Pi * float64(i) / float64(of) }

// Ring draws a ring in the largest square of r, with the wheel's numbers printed
// inside it as fit says, and in its middle the number that the ball lies beside.
func Ring(f *stage.Frame, r image.Rectangle, face device.Face, wheel rules.Wheel, fit device.Ring) {
	centre, outer := paint.Centre(r), float64(min(r.Dx(), r.Dy()))/2-1
	fit.LEDs, fit.Brightness = max(1, len(face.LEDs)), 0
	type bezelKey struct {
		wheel rules.Wheel
		fit   device.Ring
	}
	f.Draw(paint.Around(centre, outer), bezelKey{wheel, fit}, func(c paint.Canvas) { bezel(f, c, centre, outer, wheel, fit) })
	lights(f, centre, 0.885*outer, 0.036*outer, face.LEDs)
	if led, ok := face.Ball(); ok {
		pocket := fit.Pocket(wheel, led)
		f.Says("ball on " + pocket.Call())
		type ballKey rules.Pocket
		f.Draw(paint.Around(centre, 0.32*outer), ballKey(pocket), func(c paint.Canvas) {
			c.Disc(centre, 0.31*outer, f.Gold)
			art.Number(c, centre, 0.3*outer, pocket, f.Palette)
		})
	}
}

func bezel(f *stage.Frame, c paint.Canvas, centre paint.Point, outer float64, wheel rules.Wheel, fit device.Ring) {
	c.Ring(centre, 0.78*outer, outer, f.Bar.Darker(0.5))
	c.Ring(centre, 0.99*outer, outer, f.Edge)
	numerals := paint.Style{Font: theme.Bold, Size: 0.072 * outer}
	step := angle(1, wheel.Size())
	for position, pocket := range wheel.Order() {
		turn := angle(position, wheel.Size())
		if fit.Reversed {
			turn = -turn
		}
		turn += angle(fit.Zero, fit.LEDs)
		c.Arc(centre, 0.6*outer, 0.78*outer, turn-0.48*step, turn+0.48*step, art.PocketColour(f.Palette, pocket))
		c.Path(numerals.Outline(pocket.String()).Map(func(p paint.Point) paint.Point {
			return centre.Polar(0.7*outer-p.Y, turn+p.X/(0.7*outer))
		}), f.Ink)
	}
	c.Ring(centre, 0.775*outer, 0.785*outer, f.Gold)
	c.Ring(centre, 0.595*outer, 0.603*outer, f.Gold)
}
