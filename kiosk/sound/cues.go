// Package sound makes the table's few sounds from arithmetic, and plays them.
// Nothing ever waits for a sound, and without a sound card it is silent.
package sound

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
)

// Cue is one of the table's sounds.
type Cue int

// The cues.
const (
	Chip       Cue = iota // a chip is put down
	Refusal               // a chip is refused
	Tick                  // one of the countdown's last seconds
	PlaceBets             // a round opens
	NoMoreBets            // betting closes
	Roll                  // the ball is sent round the track
	Knock                 // it strikes a fret
	Landed                // it has landed; the same for every result that is no gain
	Win                   // the return is above the stake
	cues
)

const sampleRate = 44100

// voice is one part of a sound: its level at so many seconds after the start.
type voice func(seconds float64) float64

// bell is a struck tone with one overtone, which dies away over about that many seconds.
func bell(start, hertz, lasts, level float64) voice {
	return func(t float64) float64 {
		if t -= start; t < 0 {
			return 0
		}
		tone := math.Sin(2*math.Pi*hertz*t) + 0.3*math.Sin(2*math.Pi*2.76*hertz*t)*math.Exp(-8*t/lasts)
		return level * tone * min(1, t/0.002) * math.Exp(-5*t/lasts)
	}
}

// rumble is dull noise that swells on each lap of the ball, as the laps grow longer.
func rumble(lasts, level float64) voice {
	noise, low := rand.New(rand.NewPCG(1, 2)), 0.0
	return func(t float64) float64 {
		left := 1 - t/lasts
		low += (0.04 + 0.16*left) * (2*noise.Float64() - 1 - low)
		return level * low * min(1, t/0.15) * left * (0.7 + 0.3*math.Sin(2*math.Pi*7*left*left))
	}
}

func (c Cue) score() (seconds float64, voices []voice) {
	switch c {
	case Chip:
		return 0.1, []voice{bell(0, 2500, 0.02, 0.35), bell(0, 900, 0.025, 0.2), bell(0.035, 3100, 0.02, 0.18)}
	case Refusal:
		return 0.35, []voice{bell(0, 196, 0.2, 0.4), bell(0.11, 165, 0.2, 0.4)}
	case Tick:
		return 0.1, []voice{bell(0, 1175, 0.07, 0.25)}
	case PlaceBets:
		return 0.8, []voice{bell(0, 587, 0.5, 0.22), bell(0.14, 784, 0.6, 0.22)}
	case NoMoreBets:
		return 1.3, []voice{bell(0, 784, 0.6, 0.35), bell(0.2, 659, 0.6, 0.35), bell(0.4, 523, 0.85, 0.4)}
	case Roll:
		return 4, []voice{rumble(4, 0.7)}
	case Knock:
		return 0.08, []voice{bell(0, 1700, 0.03, 0.4), bell(0, 640, 0.045, 0.25)}
	case Landed:
		return 0.6, []voice{bell(0, 440, 0.55, 0.3)}
	}
	return 1.3, []voice{bell(0, 523, 0.6, 0.24), bell(0.1, 659, 0.6, 0.24), bell(0.2, 784, 0.7, 0.24), bell(0.3, 1047, 0.95, 0.26)}
}

// samples returns the cue as signed 16-bit mono.
func (c Cue) samples() []byte {
	seconds, voices := c.score()
	var pcm []byte
	for i := range int(seconds * sampleRate) {
		level := 0.0
		for _, v := range voices {
			level += v(float64(i) / sampleRate)
		}
		pcm = binary.LittleEndian.AppendUint16(pcm, uint16(int16(min(max(level, -1), 1)*math.MaxInt16)))
	}
	return pcm
}
