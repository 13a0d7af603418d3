package adalight

import (
	"image/color"
	"math"
	"time"

	"roulette/device"
	"roulette/engine/rules"
)

// Only the ball mixes all three primaries, so it can be told from any pocket.
// An LED cannot shine black; those pockets are a deep blue.
var (
	pocketLights = [...]color.RGBA{rules.Green: {G: 255}, rules.Red: {R: 255}, rules.Black: {B: 150}}
	white        = color.RGBA{R: 255, G: 255, B: 255}
	amber        = color.RGBA{R: 255, G: 140}
	solids       = map[device.Pattern]color.RGBA{
		device.AllRed: {R: 255}, device.AllGreen: {G: 255}, device.AllBlue: {B: 255},
		device.AllWhite: dim(white, 0.33), // as much current as one primary
	}
)

const (
	tailTurns = 0.09 // the length of the glow behind a running ball
	chaseStep = 150 * time.Millisecond
)

// Picture returns the colour of each LED, in the order of the wire.
func Picture(ring device.Ring, scene device.Scene, now time.Time) []color.RGBA {
	leds := make([]color.RGBA, ring.LEDs)
	for led := range leds {
		leds[led] = dim(light(ring, led, scene, now), float64(ring.Brightness)/100)
	}
	return leds
}

func light(ring device.Ring, led int, scene device.Scene, now time.Time) color.RGBA {
	own := pocketLights[ring.Pocket(scene.Wheel, led).Colour()]
	switch scene.Phase {
	case device.Betting:
		// The last number stays lit, as a ball stays in its pocket until the next spin.
		if len(scene.Last) > 0 && inside(ring, led, scene.Wheel, scene.Last[0]) {
			return dim(white, 0.7)
		}
		return dim(own, 0.55)
	case device.NoMoreBets:
		return dim(own, 0.22)
	case device.Spinning:
		ball := int(math.Round(scene.Ball*float64(ring.LEDs))) % ring.LEDs
		// The ball runs anticlockwise, so its tail lies clockwise of it.
		behind := float64((ring.Place(led)-ball+ring.LEDs)%ring.LEDs) / float64(ring.LEDs)
		if behind == 0 {
			return white
		}
		if behind < tailTurns {
			return dim(amber, 0.7*(1-behind/tailTurns))
		}
		return dim(own, 0.15)
	case device.Result:
		if inside(ring, led, scene.Wheel, scene.Pocket) {
			return white
		}
		return dim(pocketLights[scene.Pocket.Colour()], 0.25)
	case device.Void:
		return dim(amber, 0.3)
	case device.Testing:
		return pattern(ring, led, scene, now)
	}
	return dim(own, 0.08)
}

// inside leaves out an LED that lies exactly on the fret between two pockets.
func inside(ring device.Ring, led int, w rules.Wheel, p rules.Pocket) bool {
	return ring.Pocket(w, led) == p && (2*ring.Place(led)*w.Size()+ring.LEDs)%(2*ring.LEDs) != 0
}

func pattern(ring device.Ring, led int, scene device.Scene, now time.Time) color.RGBA {
	switch position := scene.Wheel.Position(ring.Pocket(scene.Wheel, led)); {
	case scene.Pattern == device.Align && ring.Place(led) == 0:
		return solids[device.AllGreen]
	case scene.Pattern == device.Align && position >= 1 && position <= 3:
		return dim(solids[device.AllBlue], 1/float64(position*position))
	case scene.Pattern == device.Chase && ring.Place(led) == int(now.UnixNano()/int64(chaseStep))%ring.LEDs:
		return white
	}
	return solids[scene.Pattern]
}

// dim rounds up, so that a lit LED stays lit at the lowest brightness.
func dim(c color.RGBA, level float64) color.RGBA {
	scale := func(v uint8) uint8 { return uint8(math.Ceil(float64(v) * level)) }
	return color.RGBA{scale(c.R), scale(c.G), scale(c.B), 255}
}
