package sound

import (
	"encoding/binary"
	"math"
	"testing"
)

func TestCuesCanBeHeardAndNeitherClipNorClick(t *testing.T) {
	heard := map[string]Cue{}
	for cue := range cues {
		pcm := cue.samples()
		level := func(at int) float64 {
			return math.Abs(float64(int16(binary.LittleEndian.Uint16(pcm[at:])))) / math.MaxInt16
		}
		peak := 0.0
		for at := 0; at < len(pcm); at += 2 {
			peak = max(peak, level(at))
		}
		if first, last := level(0), level(len(pcm)-2); peak < 0.1 || peak > 0.98 || first > 0.01 || last > 0.01 {
			t.Errorf("cue %d starts at %.3f, peaks at %.3f and ends at %.3f", cue, first, peak, last)
		}
		if same, ok := heard[string(pcm)]; ok {
			t.Errorf("cues %d and %d sound the same", same, cue)
		}
		heard[string(pcm)] = cue
	}
}

// With or without a sound card, a Play that waited would run into the test's time-out.
func TestPlayNeverWaits(t *testing.T) {
	for range 100_000 {
		Play(Roll, 1)
	}
	if waiting := len(queue()); waiting > 4 {
		t.Errorf("%d cues are waiting", waiting)
	}
}
