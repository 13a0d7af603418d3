package screentest

import (
	"image"
	"slices"
	"testing"

	"roulette/kiosk/stage"
)

// Offscreen drives a stage with no window, on the test's own goroutine.
func Offscreen(t testing.TB, s *stage.Stage, size image.Point) *Screen {
	s.Render(size)
	return &Screen{t: t, Stage: s, driver: offscreen{s, size}}
}

type offscreen struct {
	stage *stage.Stage
	size  image.Point
}

func (o offscreen) do(do func()) {
	o.stage.Render(o.size)
	do()
}

func (o offscreen) pointer(steps []step) {
	for _, s := range steps {
		o.stage.Slide(s.at)
		switch s.action {
		case press:
			o.stage.Press(s.at)
		case release:
			o.stage.Release(s.at)
		}
	}
}

func (o offscreen) keys(keys []stage.Key) {
	for _, key := range keys {
		o.stage.Type(key)
	}
}

func (o offscreen) picture() image.Image {
	picture := *o.stage.Render(o.size)
	picture.Pix = slices.Clone(picture.Pix)
	return &picture
}
