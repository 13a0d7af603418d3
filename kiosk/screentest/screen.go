package screentest

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"roulette/kiosk/stage"
)

// patience is generous because tests share their machine; only a failure waits that long.
const patience = 30 * time.Second

// Screen is a stage under test.
type Screen struct {
	Stage  *stage.Stage
	t      testing.TB
	driver driver
}

type driver interface {
	do(func())
	pointer([]step)
	keys([]stage.Key)
	picture() image.Image
}

type action int

const (
	move action = iota
	press
	release
)

type step struct {
	action action
	at     image.Point
}

// Do runs a function on the screen's thread, where its state may be read or changed.
func (s *Screen) Do(do func()) {
	s.driver.do(do)
	s.Stage.Redraw()
}

// Until waits for a condition, which it checks on the screen's thread.
func (s *Screen) Until(what string, holds func() bool) {
	s.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(4 * time.Millisecond) {
		var held bool
		if s.driver.do(func() { held = holds() }); held {
			return
		}
		if time.Now().After(deadline) {
			s.t.Fatalf("gave up waiting for %s; the screen says:\n%s", what, strings.Join(s.Texts(), " | "))
		}
	}
}

// Texts lists the words on show.
func (s *Screen) Texts() (texts []string) {
	s.driver.do(func() { texts = s.Stage.Texts() })
	return texts
}

func (s *Screen) says(text string) bool {
	return slices.ContainsFunc(s.Stage.Texts(), func(shown string) bool { return strings.Contains(shown, text) })
}

// See waits until each text is on the screen, alone or within a longer one.
func (s *Screen) See(texts ...string) {
	s.t.Helper()
	for _, text := range texts {
		s.Until("the words "+text, func() bool { return s.says(text) })
	}
}

// Gone waits until a text is no longer on the screen.
func (s *Screen) Gone(text string) {
	s.t.Helper()
	s.Until("the end of the words "+text, func() bool { return !s.says(text) })
}

// Find waits for a control that can be touched, and returns where it is.
func (s *Screen) Find(label string) (r image.Rectangle) {
	s.t.Helper()
	s.Until("a control labelled "+label, func() (found bool) {
		r, found = s.Stage.Find(label)
		return found
	})
	return r
}

// Has reports whether a control can be touched now.
func (s *Screen) Has(label string) (found bool) {
	s.driver.do(func() { _, found = s.Stage.Find(label) })
	return found
}

// Tap touches each control in turn, as soon as it is there.
func (s *Screen) Tap(labels ...string) {
	s.t.Helper()
	for _, label := range labels {
		r := s.Find(label)
		s.TapAt(r.Min.Add(r.Size().Div(2)), 1)
	}
}

// Keypad taps the key for each character.
func (s *Screen) Keypad(characters string) {
	s.t.Helper()
	s.Tap(strings.Split(characters, "")...)
}

// TapAt taps a pixel so many times with no pause, with a finger that slides a little, as real ones do.
func (s *Screen) TapAt(at image.Point, times int) {
	s.t.Helper()
	s.gesture(slices.Repeat([]step{{press, at}, {release, at.Add(image.Pt(3, 2))}}, times)...)
}

// Press puts the finger down.
func (s *Screen) Press(at image.Point) { s.t.Helper(); s.gesture(step{press, at}) }

// Release slides the finger to a pixel and lifts it there.
func (s *Screen) Release(at image.Point) { s.t.Helper(); s.gesture(step{release, at}) }

// Slide moves the finger. Wait for what it should cause with See or Until.
func (s *Screen) Slide(to image.Point) { s.t.Helper(); s.driver.pointer([]step{{move, to}}) }

func (s *Screen) gesture(steps ...step) {
	s.t.Helper()
	s.deliver(len(steps), func() { s.driver.pointer(steps) })
}

// Keys presses keys on a real keyboard.
func (s *Screen) Keys(keys ...stage.Key) {
	s.t.Helper()
	s.deliver(len(keys), func() { s.driver.keys(keys) })
}

// Type types text on a real keyboard.
func (s *Screen) Type(text string) { s.t.Helper(); s.Keys([]stage.Key(text)...) }

// deliver returns once the stage has had the events, so that a test never acts on a screen that is behind.
func (s *Screen) deliver(events int, send func()) {
	s.t.Helper()
	var before int
	s.driver.do(func() { before = s.Stage.Inputs() })
	send()
	s.Until("the input to arrive", func() bool { return s.Stage.Inputs() >= before+events })
}

// Settle waits until every command that the screen sent has been answered.
func (s *Screen) Settle() {
	s.t.Helper()
	s.Until("replies", func() bool { return s.Stage.Pending() == 0 })
}
