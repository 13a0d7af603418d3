package adalight

import (
	"bytes"
	"strings"
	"time"

	"roulette/device"
)

// keepAlive is well inside WLED's time-out, and brings a ring that has lost
// one frame, or part of one, right again within a second.
const keepAlive = 400 * time.Millisecond

type driver struct {
	ring      device.Ring
	heard     device.Lines
	greetings device.Greetings

	primed  bool // the zeros have gone out
	repeats int  // frames to send even if nothing has changed
	last    []byte
	sent    time.Time
}

func drive(config device.Config, now time.Time) device.Driver {
	return &driver{ring: config.Ring, heard: device.Lines{Limit: 32}, greetings: device.ExpectGreeting(now)}
}

func (d *driver) Next(scene device.Scene, now time.Time) ([]byte, time.Time) {
	if !d.primed {
		d.primed, d.repeats = true, 2 // WLED drops the first frame
		return make([]byte, FrameSize(d.ring.LEDs)), now
	}
	frame := Encode(Picture(d.ring, scene, now))
	if scene.Phase == device.Spinning {
		d.repeats = 2 // flat out, and the frame after the spin as well
	}
	if d.repeats > 0 || !bytes.Equal(frame, d.last) || now.Sub(d.sent) >= keepAlive {
		d.repeats = max(0, d.repeats-1)
		d.last, d.sent = frame, now
		return frame, now
	}
	if scene.Phase == device.Testing && scene.Pattern == device.Chase {
		return nil, now.Add(chaseStep / 5)
	}
	return nil, d.sent.Add(keepAlive)
}

func (d *driver) Hear(received []byte, now time.Time) (replies []device.Reply) {
	for _, b := range received {
		line, ended := d.heard.Feed(b)
		switch {
		case !ended || line == "":
		case !strings.HasSuffix(line, magic):
			replies = append(replies, device.Reply{Kind: device.Noise, Meaning: "noise"})
		default:
			d.primed = false
			replies = append(replies, d.greetings.Hear(now))
		}
	}
	return replies
}

// Silent is never true, because a ring acknowledges nothing.
func (d *driver) Silent(time.Time) bool { return false }
