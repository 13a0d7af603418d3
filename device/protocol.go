// Package device owns serial ports. A Link keeps one display showing a Scene
// whatever happens to its cable, and says in plain words how the display is.
// The wire formats live in a package each, behind Protocol.
package device

import (
	"image/color"
	"time"

	"roulette/engine/rules"
	"roulette/engine/settings"
)

// Protocol is everything that the program knows about one kind of display.
type Protocol struct {
	Name  settings.Protocol
	Title string // what the hardware is
	Baud  int    // the speed that such devices come set to
	Ring  bool   // whether Config.Ring applies

	// Drive starts the table's side of a fresh connection.
	Drive func(Config, time.Time) Driver
	// Simulate powers up the device's side.
	Simulate func(Line) Firmware
	// Describe says in words what a write of the driver means.
	Describe func(sent []byte) string
}

// Config is one display and where to find it.
type Config struct {
	Name     string
	Protocol *Protocol
	Port     string
	Line     Line
	Ring     Ring
}

// Ring says how a ring of LEDs is fitted.
type Ring struct {
	LEDs       int
	Zero       int  // the LED beside the zero, counted from 0
	Reversed   bool // the LEDs run anticlockwise
	Brightness int  // percent
}

// Driver speaks a protocol on one connection. It never waits and does no input
// or output; the Link calls it from one goroutine.
type Driver interface {
	// Next returns the bytes to write now, if any, and when to ask again at the
	// latest. It is called only while the line is free.
	Next(scene Scene, now time.Time) (frame []byte, again time.Time)
	// Hear takes bytes from the device and returns what they completed.
	Hear(received []byte, now time.Time) []Reply
	// Silent reports whether a device that used to answer has stopped.
	Silent(now time.Time) bool
}

// Reply is something that a device said.
type Reply struct {
	Kind      ReplyKind
	Meaning   string
	RoundTrip time.Duration // of an Answer
}

// ReplyKind sorts what devices say.
type ReplyKind uint8

// The kinds of reply.
const (
	Noise    ReplyKind = iota // not part of the protocol
	Answer                    // to something that was sent
	Greeting                  // as expected after the port was opened
	Restart                   // a greeting in the middle of work
)

// Firmware is a simulated device. It knows only the bytes that reach it.
type Firmware interface {
	// Boot restarts the device and returns its greeting.
	Boot() []byte
	// Feed takes one byte off the line and returns any reply.
	Feed(b byte, now time.Time) []byte
	// Face is what someone standing in front of the device sees.
	Face(now time.Time) Face
}

// Face is the look of a simulated device. Its slices are never changed.
type Face struct {
	LEDs   []color.RGBA // a ring's lights, in the order of the wire
	Text   string       // a board's message
	Ink    color.RGBA   // the colour of Text
	Detail string       // a second, smaller line on a board
	Note   string       // the last habit of the real device that came into play

	Frames   int // frames shown
	Rejected int // frames damaged, lost or ignored
}

// Ball returns the middle one of the LEDs that show white, which only the ball does.
func (f Face) Ball() (led int, ok bool) {
	white := func(i int) uint8 {
		c := f.LEDs[(i+len(f.LEDs))%len(f.LEDs)]
		return min(c.R, c.G, c.B)
	}
	var brightest uint8
	for i := range f.LEDs {
		brightest = max(brightest, white(i))
	}
	for first := range f.LEDs {
		if brightest > 0 && white(first) == brightest && white(first-1) != brightest {
			run := 1
			for white(first+run) == brightest {
				run++
			}
			return (first + run/2) % len(f.LEDs), true
		}
	}
	return 0, false
}

// Pocket reads a ring as if the wheel's numbers were printed round it,
// clockwise from the first LED.
func (f Face) Pocket(w rules.Wheel) (rules.Pocket, bool) {
	led, ok := f.Ball()
	if !ok {
		return 0, false
	}
	return Ring{LEDs: len(f.LEDs)}.Pocket(w, led), true
}

// Place is how many LEDs clockwise from the zero that LED lies.
func (r Ring) Place(led int) int {
	place := led - r.Zero
	if r.Reversed {
		place = -place
	}
	return (place%r.LEDs + r.LEDs) % r.LEDs
}

// Pocket is the number that an LED lies beside.
func (r Ring) Pocket(w rules.Wheel, led int) rules.Pocket {
	return w.Order()[(2*r.Place(led)*w.Size()+r.LEDs)/(2*r.LEDs)%w.Size()]
}
