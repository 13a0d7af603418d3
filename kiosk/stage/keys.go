package stage

import (
	"image"
	"math"
	"slices"

	"roulette/kiosk/paint"
)

// Key is a typed character, or one of the named keys, which are negative.
type Key rune

// The named keys.
const (
	Enter Key = -1 - iota
	Escape
	Backspace
	Delete
	Tab
	BackTab
	Left
	Right
	Up
	Down
	PageUp
	PageDown
)

var arrows = map[Key]image.Point{Left: {X: -1}, Right: {X: 1}, Up: {Y: -1}, Down: {Y: 1}}

// OnKey offers keys to handle. The focused control is asked first, then the
// handlers from last to first; arrows that none takes move the focus.
func (f *Frame) OnKey(handle func(Key) (handled bool)) { f.keys = append(f.keys, handle) }

// Shortcut runs do when one key is typed.
func (f *Frame) Shortcut(key Key, do func()) {
	f.OnKey(func(typed Key) bool {
		if typed == key {
			do()
		}
		return typed == key
	})
}

// Focus moves the keyboard's focus to the control with this label.
func (s *Stage) Focus(label string) {
	if r, ok := s.Find(label); ok {
		s.focus = controlID{label, r}
		s.Redraw()
	}
}

// Type delivers a key.
func (s *Stage) Type(key Key) {
	s.inputs++
	s.input()
	if focused, ok := s.frame.control(s.focus); ok {
		if focused.Key != nil && focused.Key(key) {
			return
		}
		if (key == Enter || key == ' ') && focused.Tap != nil {
			focused.Tap()
			return
		}
	}
	for _, handle := range slices.Backward(s.frame.keys) {
		if handle(key) {
			return
		}
	}
	s.moveFocus(key)
}

func (s *Stage) moveFocus(key Key) {
	var stops []controlID
	for _, c := range s.frame.controls {
		if !c.Disabled && !c.SkipFocus && (c.Tap != nil || c.Key != nil) {
			stops = append(stops, c.id)
		}
	}
	if len(stops) == 0 {
		return
	}
	at := slices.Index(stops, s.focus)
	heading, isArrow := arrows[key]
	switch {
	case key == Tab, isArrow && at < 0:
		s.focus = stops[(at+1)%len(stops)]
	case key == BackTab:
		s.focus = stops[(max(at, 0)+len(stops)-1)%len(stops)]
	case isArrow:
		s.focus = nearest(stops, s.focus, heading)
	}
}

// nearest finds the next stop in a direction, preferring those in line.
func nearest(stops []controlID, from controlID, heading image.Point) controlID {
	best, least := from, math.Inf(1)
	for _, stop := range stops {
		step := paint.Centre(stop.rect).Sub(paint.Centre(from.rect))
		ahead := step.X*float64(heading.X) + step.Y*float64(heading.Y)
		aside := math.Abs(step.X*float64(heading.Y) + step.Y*float64(heading.X))
		if cost := ahead + 3*aside; ahead > 1 && cost < least {
			best, least = stop, cost
		}
	}
	return best
}
