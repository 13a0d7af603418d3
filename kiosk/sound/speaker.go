package sound

import (
	"bytes"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"
)

type request struct {
	cue    Cue
	volume float64
}

// quietAfter is how long the sound card is kept awake, which costs processor time, after a sound.
const quietAfter = 5 * time.Second

// A process can open the sound card only once, so there is one queue.
var queue = sync.OnceValue(func() chan<- request {
	requests := make(chan request, 4)
	go func() {
		slog.Info("the table is silent", "cause", serve(requests))
	}()
	return requests
})

// Play starts a cue at a volume from 0 to 100, and returns at once. If the
// sound card is missing or has fallen behind, the cue is dropped.
func Play(cue Cue, volume int) {
	if volume <= 0 {
		return
	}
	share := float64(min(volume, 100)) / 100
	select {
	case queue() <- request{cue, share * share}: // squared, to be even to the ear
	default:
	}
}

// serve plays requests until the sound card fails.
func serve(requests <-chan request) error {
	card, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 1, Format: oto.FormatSignedInt16LE, BufferSize: 40 * time.Millisecond,
	})
	if err != nil {
		return err
	}
	<-ready
	var made [cues][]byte
	var playing []*oto.Player // held, because a player that is collected stops
	quiet := time.NewTimer(quietAfter)
	for err = card.Err(); err == nil; {
		select {
		case <-quiet.C:
			err = card.Suspend()
		case r := <-requests:
			if made[r.cue] == nil {
				made[r.cue] = r.cue.samples()
			}
			player := card.NewPlayer(bytes.NewReader(made[r.cue]))
			player.SetVolume(r.volume)
			player.Play()
			playing = append(slices.DeleteFunc(playing, func(p *oto.Player) bool { return !p.IsPlaying() }), player)
			quiet.Reset(quietAfter)
			err = card.Resume()
		}
	}
	return err
}
