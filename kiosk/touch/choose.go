package touch

import (
	"cmp"
	"image"

	"roulette/kiosk/paint"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
)

// Toggle is a row with a name and a switch. All of it can be tapped.
type Toggle struct {
	Label  string
	Detail string
	On     bool
	Set    func(on bool)
}

// Draw adds the toggle to the frame.
func (t Toggle) Draw(f *stage.Frame, r image.Rectangle) {
	FocusRing(f, r, f.Control(r, stage.Control{Label: t.Label, Tap: func() { t.Set(!t.On) }}))
	track := f.Centred(f.RightGap(&r, 60), 60, 32)
	type switchKey bool
	f.Draw(track, switchKey(t.On), func(c paint.Canvas) {
		radius := float64(track.Dy()) / 2
		knob, face, ink := paint.Pt(float64(track.Min.X)+radius, paint.Centre(track).Y), f.Bar, f.Muted
		if t.On {
			knob.X, face, ink = float64(track.Max.X)-radius, f.Gold, f.OnGold
		}
		c.Box(track, radius, face)
		c.Outline(track, radius, f.Unit, f.Edge)
		c.Disc(knob, radius*0.72, ink)
	})
	word := "Off"
	if t.On {
		word = "On"
	}
	f.Text(f.RightGap(&r, 32), word, f.Style(theme.Body, f.Muted).Righted())
	Caption(f, r, t.Label, t.Detail)
}

// Caption draws the name of a setting, over a smaller explanation if there is one.
func Caption(f *stage.Frame, r image.Rectangle, name, detail string) {
	if detail != "" {
		r = f.Centred(r, f.Units(r.Dx()), 42)
		f.Text(f.Bottom(&r, 19), detail, f.Style(theme.Caption, f.Muted))
	}
	f.Text(r, name, f.Style(theme.Label, f.Ink))
}

// Stepper is a value between a minus and a plus, found as "Label less" and
// "Label more". A nil Less or More disables that end.
type Stepper struct {
	Label      string
	Value      string
	Less, More func()
}

// Draw adds the stepper to the frame. The label is not drawn.
func (s Stepper) Draw(f *stage.Frame, r image.Rectangle) {
	f.Box(r, theme.Radius, f.Bar, f.Edge)
	Button{Name: s.Label + " less", Icon: IconMinus, Tap: s.Less, Disabled: s.Less == nil}.Draw(f, f.Left(&r, theme.Button))
	Button{Name: s.Label + " more", Icon: IconPlus, Tap: s.More, Disabled: s.More == nil}.Draw(f, f.Right(&r, theme.Button))
	f.Text(f.Narrow(r, 4), s.Value, f.Style(theme.Label, f.Ink).Centred())
}

// Steps returns a Stepper that moves a whole number between low and high.
func Steps(label, text string, value, low, high, step int, set func(int)) Stepper {
	s := Stepper{Label: label, Value: text}
	if value > low {
		s.Less = func() { set(max(value-step, low)) }
	}
	if value < high {
		s.More = func() { set(min(value+step, high)) }
	}
	return s
}

// Option is one of the values of a Choice.
type Option[T comparable] struct {
	Label string
	Value T
}

// Choice draws a row of options, of which one is chosen. It serves for tabs too.
func Choice[T comparable](f *stage.Frame, r image.Rectangle, chosen T, choose func(T), options ...Option[T]) {
	f.Box(r, theme.Radius, f.Bar, f.Edge)
	for i, cell := range stage.Divide(r, len(options), 1, 0) {
		option := options[i]
		Button{Label: option.Label, Kind: Quiet, Chosen: option.Value == chosen, Tap: func() { choose(option.Value) }}.Draw(f, cell)
	}
}

// Field shows a value that a tap opens for editing.
type Field struct {
	Label       string
	Value       string
	Placeholder string
	Tap         func()
}

// Draw adds the field to the frame. The label is not drawn.
func (d Field) Draw(f *stage.Frame, r image.Rectangle) {
	state := f.Control(r, stage.Control{Label: d.Label, Tap: d.Tap})
	face, ink := f.Bar, f.Ink
	if state.Pressed {
		face = f.Raised
	}
	if d.Value == "" {
		ink = f.Faint
	}
	f.Box(r, theme.Radius, face, f.Edge)
	FocusRing(f, r, state)
	r = f.Narrow(r, 14)
	IconNext.Draw(f, f.Right(&r, 16), f.Muted)
	f.Text(r, cmp.Or(d.Value, d.Placeholder), f.Style(theme.Label, ink))
}
