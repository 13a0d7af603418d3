package stage

import (
	"image"
	"slices"
)

// slop is how far outside a control, in units, a finger may lift and still tap it.
const slop = 24

// Control is an area that answers to a finger.
type Control struct {
	// Label names the control for tests. With its rectangle it identifies the
	// control from frame to frame, so a tap is dropped if a button turns into
	// another under the finger. Keep it steady otherwise.
	Label string
	// Tap runs when a finger that came down on the control lifts on or near it,
	// and on Enter or Space when it has the focus.
	Tap func()
	// Press, Slide and Release follow one finger from the control to wherever it lifts.
	Press, Slide, Release func(image.Point)
	// Key gets the first say on keys while the control has the focus.
	Key func(Key) (handled bool)
	// Disabled swallows touches.
	Disabled bool
	// SkipFocus keeps Tab and the arrows off the control.
	SkipFocus bool
}

// State says how a control should look.
type State struct{ Pressed, Focused bool }

type controlID struct {
	label string
	rect  image.Rectangle
}

type placedControl struct {
	Control
	id controlID
}

type finger struct {
	down bool
	on   placedControl
	near bool
}

// Control adds a touch area. Of two that overlap, the later one gets the touch.
func (f *Frame) Control(r image.Rectangle, c Control) State {
	s, id := f.stage, controlID{c.Label, r}
	f.controls = append(f.controls, placedControl{c, id})
	return State{
		Pressed: !c.Disabled && s.finger.down && s.finger.near && s.finger.on.id == id,
		Focused: !c.Disabled && s.focus == id,
	}
}

func (f *Frame) control(id controlID) (placedControl, bool) {
	for _, c := range slices.Backward(f.controls) {
		if c.id == id {
			return c, !c.Disabled
		}
	}
	return placedControl{}, false
}

// Find returns the topmost control with this label that can be touched now.
func (s *Stage) Find(label string) (image.Rectangle, bool) {
	for _, c := range slices.Backward(s.frame.controls) {
		if c.Label == label && !c.Disabled {
			return c.id.rect, true
		}
	}
	return image.Rectangle{}, false
}

// Targets lists the label and rectangle of each control that can be touched now.
func (s *Stage) Targets(yield func(string, image.Rectangle) bool) {
	for _, c := range s.frame.controls {
		if !c.Disabled && !yield(c.Label, c.id.rect) {
			return
		}
	}
}

// input describes the screen afresh, so that of two taps within one frame the
// second meets what the first one did.
func (s *Stage) input() {
	s.Describe()
	s.lastInput = s.Clock()
	s.Redraw()
}

// Press puts the finger down.
func (s *Stage) Press(at image.Point) {
	s.inputs++
	s.input()
	s.finger, s.focus = finger{}, controlID{}
	for _, c := range slices.Backward(s.frame.controls) {
		if !at.In(c.id.rect) {
			continue
		}
		if !c.Disabled {
			s.finger = finger{down: true, on: c, near: true}
			if c.Press != nil {
				c.Press(at)
			}
		}
		return
	}
}

// Slide moves the finger.
func (s *Stage) Slide(to image.Point) {
	if !s.finger.down {
		return
	}
	s.follow(to)
	if slide := s.finger.on.Slide; slide != nil {
		slide(to)
	}
}

// Release lifts the finger.
func (s *Stage) Release(at image.Point) {
	s.inputs++
	if !s.finger.down {
		return
	}
	s.follow(at)
	lifted := s.finger
	s.finger = finger{}
	if lifted.on.Release != nil {
		lifted.on.Release(at)
	}
	if lifted.near && lifted.on.Tap != nil {
		lifted.on.Tap()
	}
}

// follow keeps the held control's handlers current. One that has gone still
// hears the finger lift, so that it can end its gesture, but is not tapped.
func (s *Stage) follow(at image.Point) {
	s.input()
	current, present := s.frame.control(s.finger.on.id)
	if present {
		s.finger.on = current
	}
	s.finger.near = present && at.In(s.frame.Inset(current.id.rect, -slop))
}
