// Package adalight drives a ring of LEDs as the wheel, through a controller
// that speaks Adalight: an Arduino with Adafruit's sketch, or WLED.
package adalight

import (
	"bytes"
	"fmt"
	"image/color"

	"roulette/device"
)

// Protocol is the ring.
var Protocol = &device.Protocol{
	Name: "adalight", Title: "LED ring", Baud: 115200, Ring: true,
	Drive: drive, Simulate: simulate, Describe: describe,
}

const (
	magic      = "Ada"
	headerSize = len(magic) + 3
)

// FrameSize is the length of a frame for that many LEDs.
func FrameSize(leds int) int { return headerSize + 3*leds }

// Encode writes a frame. Colour bytes that WLED would run as commands after a
// cut frame are moved to the nearest harmless value below.
func Encode(leds []color.RGBA) []byte {
	hi, lo := byte((len(leds)-1)>>8), byte(len(leds)-1)
	frame := append(append(make([]byte, 0, FrameSize(len(leds))), magic...), hi, lo, check(hi, lo))
	for _, c := range leds {
		frame = append(frame, harmless(c.R), harmless(c.G), harmless(c.B))
	}
	return frame
}

func check(hi, lo byte) byte { return hi ^ lo ^ 0x55 }

func harmless(b byte) byte {
	for IsCommand(b) {
		b--
	}
	return b
}

// IsCommand reports whether WLED acts on the byte when it meets it between frames.
func IsCommand(b byte) bool {
	switch b {
	case 'A', 'I', 'v', 'l', 'L', 'O', 'o', '{', 0xC9:
		return true
	}
	return b&0xF8 == firstBaudCommand
}

// Decoder finds frames in a stream as the controllers do, with no time-out inside a frame.
type Decoder struct {
	header []byte
	pixels []byte
	count  int // LEDs in the frame under way
}

// Between reports whether the decoder is waiting for a frame to begin.
func (d *Decoder) Between() bool { return len(d.header) == 0 }

// Feed takes a byte and returns the frame that it completes, or nil.
func (d *Decoder) Feed(b byte) []color.RGBA {
	switch at := len(d.header); {
	case at < len(magic) && b != magic[at], at == headerSize-1 && b != check(d.header[3], d.header[4]):
		d.header = d.header[:0]
		return nil
	case at < headerSize:
		if d.header = append(d.header, b); len(d.header) == headerSize {
			d.count = int(d.header[3])<<8 + int(d.header[4]) + 1
		}
		return nil
	}
	if d.pixels = append(d.pixels, b); len(d.pixels) < 3*d.count {
		return nil
	}
	leds := make([]color.RGBA, d.count)
	for i := range leds {
		leds[i] = color.RGBA{d.pixels[3*i], d.pixels[3*i+1], d.pixels[3*i+2], 255}
	}
	d.header, d.pixels = d.header[:0], d.pixels[:0]
	return leds
}

func describe(sent []byte) string {
	if len(bytes.Trim(sent, "\x00")) == 0 {
		return fmt.Sprintf("%d zeros, to finish any cut frame", len(sent))
	}
	var decoder Decoder
	for _, b := range sent {
		if leds := decoder.Feed(b); leds != nil {
			if ball, ok := (device.Face{LEDs: leds}).Ball(); ok {
				return fmt.Sprintf("frame of %d LEDs, ball at LED %d", len(leds), ball)
			}
			return fmt.Sprintf("frame of %d LEDs", len(leds))
		}
	}
	return "not a whole frame"
}
