package line

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"roulette/device"
	"roulette/engine/rules"
)

var (
	epoch  = time.Unix(1_800_000_000, 0)
	sample = State{17, 1284, device.Result, 0, rules.DoubleZero, []rules.Pocket{rules.DoubleZero, 0, 32}}
)

func TestALineSurvivesTheWireAndNoDamagedOneDoes(t *testing.T) {
	text := strings.TrimSuffix(string(sample.Encode()), "\n")
	if got, err := Parse(text); err != nil || !reflect.DeepEqual(got, sample) {
		t.Fatalf("%q was read as %+v, %v", text, got, err)
	}
	for i := range len(text) {
		for bit := range 8 {
			damaged := []byte(text)
			damaged[i] ^= 1 << bit
			if _, err := Parse(string(damaged)); err == nil {
				t.Errorf("%q passed", damaged)
			}
		}
		if _, err := Parse(text[:i] + text[i+1:]); err == nil {
			t.Errorf("the line passed without byte %d", i)
		}
	}
}

func TestTheLongestLineFits(t *testing.T) {
	scene := device.Scene{Round: math.MaxInt64, Phase: device.Result, Seconds: math.MaxInt32, Pocket: 20, Last: slices.Repeat([]rules.Pocket{36}, 50)}
	if line := StateOf(scene, math.MaxUint16).Encode(); len(line) > MaxLength {
		t.Errorf("%q has %d bytes", line, len(line))
	}
}

func TestThePocketIsSentOnlyWithTheResult(t *testing.T) {
	for phase := range device.Phase(len(phases)) {
		fields := strings.Fields(string(StateOf(device.Scene{Phase: phase, Pocket: 29}, 1).Encode()))
		if (fields[5] == "29") != (phase == device.Result) {
			t.Errorf("sent %q", fields)
		}
	}
}

func TestAcknowledgementsGiveARoundTripAndTheirAbsenceSilence(t *testing.T) {
	d := drive(device.Config{}, epoch)
	_, again := d.Next(device.Scene{}, epoch)
	if again.Sub(epoch) > time.Second || d.Silent(epoch.Add(time.Hour)) {
		t.Fatal("a display must get a line every second, and need not answer")
	}
	if frame, _ := d.Next(device.Scene{}, epoch.Add(time.Millisecond)); frame != nil {
		t.Errorf("sent %q without a change", frame)
	}
	replies := d.Hear([]byte("ACK 1\r\nACK 2\nACK 17\n"), epoch.Add(7*time.Millisecond))
	if replies[0].RoundTrip != 7*time.Millisecond || replies[1].Kind != device.Noise || replies[2].Kind != device.Noise {
		t.Errorf("heard %+v", replies)
	}
	if d.Silent(epoch.Add(time.Second)) || !d.Silent(epoch.Add(4*time.Second)) {
		t.Error("silence begins between one second and four after the last answer")
	}
}

func FuzzDecoder(f *testing.F) {
	f.Add(sample.Encode())
	f.Add([]byte("HELLO\nACK 65535\nRL1 1 1 BETS 5 - - - *00000000\n"))
	f.Fuzz(func(t *testing.T, stream []byte) {
		display := simulate(device.Line{})
		for _, b := range slices.Concat(stream, []byte{'\n'}, sample.Encode()) {
			display.Feed(b, epoch)
		}
		if face := display.Face(epoch); face.Text != "00 GREEN" {
			t.Fatalf("the next line was lost: %+v", face)
		}
		drive(device.Config{}, epoch).Hear(stream, epoch)
		describe(stream)
	})
}
