package sim_test

import (
	"bytes"
	"context"
	"image/color"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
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
		if !slices.Contains(strings.Fields(strings.Replace(drawn, "\x1b[7m32\x1b[0m", "32", 1)), p.String()) {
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

// transcript is what a terminal has been sent.
type transcript struct {
	sync.Mutex
	text strings.Builder
}

func (t *transcript) Write(b []byte) (int, error) {
	t.Lock()
	defer t.Unlock()
	return t.text.Write(b)
}

func (t *transcript) has(text string) bool {
	t.Lock()
	defer t.Unlock()
	return strings.Contains(t.text.String(), text)
}

func TestKeysSwitchFaultsInATerminal(t *testing.T) {
	keyboard, terminal, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	defer keyboard.Close()
	defer terminal.Close()
	display := simtest.Start(t, settings.Line, 0)
	ctx, giveUp := context.WithTimeout(t.Context(), time.Minute)
	defer giveUp()
	var shown transcript
	ended := make(chan error)
	go func() { ended <- display.Watch(ctx, terminal, &shown) }()
	for _, step := range []struct{ await, key string }{{"NO SIGNAL", "x04"}, {"4 babbling ON", "1"}, {"1 unplugged ON", "q"}} {
		simtest.Until(t, step.await+" is drawn", func() bool { return shown.has(step.await) })
		if _, err := keyboard.WriteString(step.key); err != nil {
			t.Fatal(err)
		}
	}
	if err := <-ended; err != nil || ctx.Err() != nil || display.View().Faults != sim.Babbling|sim.Unplugged {
		t.Errorf("ended with %v, %v and the faults %v", err, ctx.Err(), display.View().Faults)
	}
}
