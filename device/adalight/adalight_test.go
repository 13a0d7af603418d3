package adalight

import (
	"bytes"
	"image/color"
	"slices"
	"testing"
	"time"

	"roulette/device"
	"roulette/engine/rules"
)

var (
	epoch    = time.Unix(1_800_000_000, 0)
	fastLine = device.Line{Baud: 115200, Framing: "8N1"}
	plain    = device.Ring{LEDs: 37, Brightness: 100}
)

func result(w rules.Wheel, p rules.Pocket) device.Scene {
	return device.Scene{Wheel: w, Phase: device.Result, Pocket: p}
}

func feed(f device.Firmware, stream []byte, now time.Time) (reply []byte) {
	for _, b := range stream {
		reply = append(reply, f.Feed(b, now)...)
	}
	return reply
}

func TestNoColourByteIsACommand(t *testing.T) {
	for v := range 256 {
		sent := Encode([]color.RGBA{{uint8(v), uint8(v), uint8(v), 255}})[headerSize:]
		for _, b := range sent {
			if bytes.IndexByte([]byte("\xB0\xB1\xB2\xB3\xB4\xB5\xB6\xB7\xC9AIvlLOo{"), b) >= 0 || v-int(b) > 8 || int(b) > v {
				t.Errorf("the level %d was sent as %d", v, b)
			}
		}
	}
}

func TestTheBallRestsOnEveryPocketOfEveryRing(t *testing.T) {
	for _, w := range []rules.Wheel{rules.European, rules.American} {
		for _, leds := range []int{w.Size(), 45, 60, 2 * w.Size(), 144, 300} {
			for _, ring := range []device.Ring{
				{LEDs: leds, Brightness: 100}, {LEDs: leds, Zero: 11, Brightness: 1}, {LEDs: leds, Zero: leds - 1, Reversed: true, Brightness: 70},
			} {
				for position, p := range w.Order() {
					led, ok := device.Face{LEDs: Picture(ring, result(w, p), epoch)}.Ball()
					steps := float64((led - ring.Zero + leds) % leds)
					if ring.Reversed {
						steps = float64((ring.Zero - led + leds) % leds)
					}
					if at := int(steps/float64(leds)*float64(w.Size())+0.5) % w.Size(); !ok || at != position {
						t.Fatalf("%v %+v: %v lit LED %d, beside position %d", w, ring, p, led, at)
					}
				}
			}
		}
	}
}

func TestARingRecoversFromACutAtAnyByte(t *testing.T) {
	old := Encode(Picture(plain, result(rules.European, 5), epoch))
	for cut := range len(old) {
		ring := simulate(fastLine)
		feed(ring, old[:cut], epoch)
		d := drive(device.Config{Ring: plain}, epoch)
		for range 3 {
			frame, _ := d.Next(result(rules.European, 20), epoch)
			feed(ring, frame, epoch)
		}
		if face := ring.Face(epoch); face.Note != "" || !shows(face, 20) {
			t.Fatalf("after a cut at %d: %+v", cut, face)
		}
	}
}

func shows(face device.Face, want rules.Pocket) bool {
	p, ok := face.Pocket(rules.European)
	return ok && p == want
}

func TestAStillRingIsKeptAlive(t *testing.T) {
	d, now, last := drive(device.Config{Ring: plain}, epoch), epoch, epoch
	frames := 0
	for now.Before(epoch.Add(10 * time.Second)) {
		frame, again := d.Next(result(rules.European, 20), now)
		if frame != nil {
			last, frames = now, frames+1
		}
		if now = again; now.Sub(last) > time.Second {
			t.Fatalf("%v of silence", now.Sub(last))
		}
	}
	if frames > 30 {
		t.Errorf("a still picture took %d frames in 10 s", frames)
	}
}

func TestOnlyALateGreetingIsARestart(t *testing.T) {
	d := drive(device.Config{Ring: plain}, epoch)
	for _, want := range []device.ReplyKind{device.Greeting, device.Restart} {
		replies := append(d.Hear([]byte("Ad"), epoch), d.Hear([]byte("a\r\n"), epoch)...)
		if len(replies) != 1 || replies[0].Kind != want {
			t.Errorf("got %+v, want kind %d", replies, want)
		}
	}
}

func TestTheSimulatorHasTheHabitsOfWLED(t *testing.T) {
	ring, frame := simulate(fastLine), Encode(Picture(plain, result(rules.European, 20), epoch))
	if feed(ring, frame, epoch); shows(ring.Face(epoch), 20) {
		t.Error("the first frame was shown")
	}
	if feed(ring, frame, epoch); !shows(ring.Face(epoch.Add(2*time.Second)), 20) {
		t.Error("the second frame was not shown")
	}
	if shows(ring.Face(epoch.Add(3*time.Second)), 20) {
		t.Error("the frame outlived the time-out")
	}
	if reply := feed(ring, []byte("v"), epoch); !bytes.HasPrefix(reply, []byte("WLED")) {
		t.Errorf("v was answered with %q", reply)
	}
	if feed(ring, slices.Concat([]byte{0xB3}, frame), epoch); ring.Face(epoch).Frames != 1 {
		t.Error("a frame was heard after the baud rate had changed")
	}
	ring.Boot()
	if feed(ring, slices.Concat(frame, frame), epoch); ring.Face(epoch).Frames != 2 {
		t.Error("a restart did not bring the baud rate back")
	}
}

func FuzzDecoder(f *testing.F) {
	f.Add(Encode(Picture(plain, result(rules.European, 20), epoch)))
	f.Add([]byte("Ada\x00\x00\x55abcAda\xff\xff\x55v\xb1Ada\n"))
	f.Fuzz(func(t *testing.T, stream []byte) {
		var decoder Decoder
		for i, b := range stream {
			if leds := decoder.Feed(b); leds != nil && !bytes.HasPrefix(stream[i+1-FrameSize(len(leds)):], Encode(leds)[:headerSize]) {
				t.Fatalf("a frame of %d LEDs ended at byte %d without its header", len(leds), i)
			}
		}
		ring := simulate(fastLine)
		feed(ring, stream, epoch)
		ring.Face(epoch).Pocket(rules.European)
		drive(device.Config{Ring: plain}, epoch).Hear(stream, epoch)
		describe(stream)
	})
}
