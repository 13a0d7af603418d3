// Package touch holds the finger-sized controls that every screen shares.
//
// A control is a plain value drawn into a stage.Frame; the few that remember
// something between frames, such as a Pager, are kept by the screen.
package touch

import (
	"cmp"
	"image"

	"roulette/kiosk/paint"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
)

// Kind is how much a button stands out.
type Kind int

// The kinds of button.
const (
	Plain   Kind = iota
	Primary      // the one thing to do next
	Danger       // hard to take back
	Quiet        // no face until it is pressed or chosen
)

// Button is a labelled area to tap.
type Button struct {
	Label    string
	Name     string // what tests find it by, if not the Label
	Detail   string // a smaller second line
	Icon     Icon
	Kind     Kind
	Type     theme.Type // theme.Label unless set
	Chosen   bool
	Disabled bool
	Tap      func()

	skipFocus bool
}

// Draw adds the button to the frame.
func (b Button) Draw(f *stage.Frame, r image.Rectangle) {
	state := f.Control(r, stage.Control{Label: cmp.Or(b.Name, b.Label), Tap: b.Tap, Disabled: b.Disabled, SkipFocus: b.skipFocus})
	face, edge, ink := b.colours(f.Palette)
	if state.Pressed {
		face = cmp.Or(face, f.Raised).Mix(ink, 0.2)
	}
	drawFace(f, r, face, edge)
	if b.Chosen {
		f.Outline(r, theme.Radius, f.Gold)
	}
	FocusRing(f, r, state)

	style := f.Style(cmp.Or(b.Type, theme.Label), ink).Centred()
	inside := f.Narrow(r, 6)
	if b.Detail != "" {
		inside = f.Centred(inside, f.Units(inside.Dx()), f.Units(style.LineHeight())+18)
		f.Text(f.Bottom(&inside, 18), b.Detail, f.Style(theme.Caption, ink.Fade(0.75)).Centred())
	}
	if b.Icon != NoIcon {
		side := f.Units(int(style.Size * 1.3))
		if b.Label == "" {
			b.Icon.Draw(f, f.Centred(inside, side*1.15, side*1.15), ink)
			return
		}
		inside = f.Centred(inside, side+8+style.Width(b.Label)/f.Unit+2, f.Units(inside.Dy()))
		b.Icon.Draw(f, f.Left(&inside, side), ink)
		f.Left(&inside, 8)
	}
	f.Text(inside, b.Label, style)
}

func (b Button) colours(p *theme.Palette) (face, edge, ink paint.Color) {
	switch {
	case b.Disabled && b.Kind == Quiet:
		return face, edge, p.Faint
	case b.Disabled:
		return p.Card, p.Edge.Fade(0.5), p.Faint
	case b.Chosen:
		return p.Card.Mix(p.Gold, 0.16), edge, p.Gold
	case b.Kind == Primary:
		return p.Gold, edge, p.OnGold
	case b.Kind == Danger:
		return p.Card.Mix(p.Red, 0.22), p.Bad.Fade(0.35), p.Bad
	case b.Kind == Quiet:
		return face, edge, p.Muted
	}
	return p.Raised, p.Edge, p.Ink
}

// drawFace shades a button from top to bottom, so that it looks raised.
func drawFace(f *stage.Frame, r image.Rectangle, face, edge paint.Color) {
	type faceKey struct{ face, edge paint.Color }
	f.Draw(r, faceKey{face, edge}, func(c paint.Canvas) {
		top, bottom := face.Lighter(0.03), face.Darker(0.1)
		for y := c.Clip.Min.Y; y < c.Clip.Max.Y; y++ {
			row := c.Within(image.Rect(r.Min.X, y, r.Max.X, y+1))
			row.Box(r, theme.Radius*f.Unit, top.Mix(bottom, float64(y-r.Min.Y)/float64(r.Dy())))
		}
		c.Outline(r, theme.Radius*f.Unit, float64(f.Px(theme.Hairline)), edge)
	})
}

// FocusRing marks a control that has the keyboard's focus.
func FocusRing(f *stage.Frame, r image.Rectangle, state stage.State) {
	if state.Focused {
		f.Outline(f.Inset(r, -4), theme.Radius+4, f.Ink)
	}
}

// Buttons draws a row of equally wide buttons.
func Buttons(f *stage.Frame, r image.Rectangle, buttons ...Button) {
	for i, cell := range f.Columns(r, len(buttons)) {
		buttons[i].Draw(f, cell)
	}
}
