package sim_test

import (
	"bytes"
	"image/color"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"

	"roulette/device"
	"roulette/device/adalight"
	"roulette/device/line"
	"roulette/device/sim"
	"roulette/device/sim/simtest"
	"roulette/engine/rules"
	"roulette/engine/settings"
)

func TestBytesArriveNoFasterThanTheLineAndAreDrawn(t *testing.T) {
	display := simtest.Start(t, settings.Adalight, 0)
	port, err := device.Open(display.Port(), display.Config().Line)
	if err != nil {
		t.Fatal(err)
	}
	defer port.Close()
	leds := make([]color.RGBA, 37)
	leds[1] = color.RGBA{255, 255, 255, 255}
	stream, began := bytes.Repeat(adalight.Encode(leds), 30), time.Now()
	if _, err := port.Write(stream); err != nil {
		t.Fatal(err)
	}
	simtest.Until(t, "every frame is in", func() bool { return display.View().Frames == 29 })
	if took, least := time.Since(began), display.Config().Line.Time(len(stream))*9/10; took < least {
		t.Errorf("%d bytes took %v, under %v", len(stream), took, least)
	}
	drawn := strings.Join(display.View().Draw(adalight.Protocol), "\n")
	if !strings.Contains(drawn, "ball on 32 red") || !strings.Contains(drawn, "38;2;255;255;255m█") {
		t.Errorf("drawn:\n%s", drawn)
	}
	for _, p := range rules.European.Order() {
		if !slices.Contains(strings.Fields(drawn), p.String()) {
			t.Errorf("%v is not printed round the ring:\n%s", p, drawn)
		}
	}
}

func TestTheSimulatorListensOnAPortOfSomeoneElses(t *testing.T) {
	far, near, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	defer far.Close()
	defer near.Close()
	s, err := sim.Start(sim.Options{Protocol: line.Protocol, Line: device.Line{Baud: 9600, Framing: "8N1"}, Port: near.Name()})
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	if _, err := far.Write(line.State{Sequence: 7, Phase: device.NoMoreBets}.Encode()); err != nil {
		t.Fatal(err)
	}
	const want = "HELLO\nACK 7\n"
	if got, err := io.ReadAll(io.LimitReader(far, int64(len(want)))); string(got) != want {
		t.Errorf("heard %q, %v", got, err)
	}
	if err := s.Set(sim.Unplugged, true); err == nil || s.View().Faults != 0 {
		t.Error("a real port was unplugged by software")
	}
}

func TestTheStableNameNeverReplacesAFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "table.toml")
	if err := os.WriteFile(path, []byte("kept"), 0o600); err != nil {
		t.Fatal(err)
	}
	_, err := sim.Start(sim.Options{Protocol: line.Protocol, Line: device.Line{Baud: 9600, Framing: "8N1"}, Link: path})
	if content, _ := os.ReadFile(path); err == nil || string(content) != "kept" {
		t.Errorf("got %v, and the file holds %q", err, content)
	}
}
