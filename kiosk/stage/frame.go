package stage

import (
	"image"
	"math"
	"time"

	"roulette/kiosk/paint"
	"roulette/kiosk/theme"
)

// Frame collects what a screen wants shown. Rectangles are in pixels; lengths
// given as float64 are in the theme's units.
type Frame struct {
	*theme.Palette
	Bounds image.Rectangle
	// Unit is the pixels to one unit. Every window is at least 1280×720 units, or 720×1280.
	Unit float64
	Now  time.Time

	stage    *Stage
	elements []element
	controls []placedControl
	keys     []func(Key) bool
	texts    []string
	wake     time.Time
}

// look identifies an element's pixels: equal looks paint alike.
type look struct {
	rect image.Rectangle
	key  any
}

type element struct {
	look
	opaque bool
	draw   func(paint.Canvas)
}

func newFrame(s *Stage) *Frame {
	long, short := float64(max(s.size.X, s.size.Y)), float64(min(s.size.X, s.size.Y))
	f := &Frame{
		Palette:  s.palette,
		Bounds:   image.Rectangle{Max: s.size},
		Unit:     min(long/1280, short/720),
		Now:      s.Clock(),
		stage:    s,
		elements: make([]element, 0, len(s.frame.elements)+1),
	}
	f.Fill(f.Bounds, f.Page)
	return f
}

// Draw adds an element, clipped to r. The key must be comparable and must hold
// everything, apart from r and the palette, that draw's result depends on: draw
// runs only when that changes or something overlapping does, and may then run
// several times with different clips. Give each kind of element its own key type.
func (f *Frame) Draw(r image.Rectangle, key any, draw func(paint.Canvas)) {
	f.elements = append(f.elements, element{look{r, key}, false, draw})
}

// DrawOpaque is Draw for an element that covers all of r, so that nothing under it is painted.
func (f *Frame) DrawOpaque(r image.Rectangle, key any, draw func(paint.Canvas)) {
	f.elements = append(f.elements, element{look{r, key}, true, draw})
}

// Fill adds a plain rectangle.
func (f *Frame) Fill(r image.Rectangle, colour paint.Color) {
	type fillKey paint.Color
	f.elements = append(f.elements, element{look{r, fillKey(colour)}, colour.A == 255, func(c paint.Canvas) { c.Fill(r, colour) }})
}

// Box adds a rounded box with a hairline edge. Either colour may be the zero Color, for none.
func (f *Frame) Box(r image.Rectangle, radius float64, fill, edge paint.Color) {
	type boxKey struct {
		radius     float64
		fill, edge paint.Color
	}
	f.Draw(r, boxKey{radius, fill, edge}, func(c paint.Canvas) {
		c.Box(r, radius*f.Unit, fill)
		if edge.A > 0 {
			c.Outline(r, radius*f.Unit, float64(f.Px(theme.Hairline)), edge)
		}
	})
}

// Outline adds a bold line inside the edge of a box, to mark it.
func (f *Frame) Outline(r image.Rectangle, radius float64, colour paint.Color) {
	type outlineKey struct {
		radius float64
		colour paint.Color
	}
	f.Draw(r, outlineKey{radius, colour}, func(c paint.Canvas) { c.Outline(r, radius*f.Unit, theme.Stroke*f.Unit, colour) })
}

type textKey struct {
	text    string
	style   paint.Style
	wrapped bool
}

// Text adds one line, fitted to r and centred on its height.
func (f *Frame) Text(r image.Rectangle, text string, style paint.Style) {
	f.Says(text)
	// Accents, tails and overhangs may reach a little outside a tight rectangle.
	reach := r.Inset(-int(math.Ceil(style.Size / 4)))
	f.Draw(reach, textKey{text, style, false}, func(c paint.Canvas) { c.Text(r, text, style) })
}

// Paragraph adds wrapped text from the top of r.
func (f *Frame) Paragraph(r image.Rectangle, text string, style paint.Style) {
	f.Says(text)
	f.Draw(r.Inset(-2), textKey{text, style, true}, func(c paint.Canvas) { c.Paragraph(r, text, style) })
}

// Says notes words that an element paints by itself, so that Stage.Texts has them.
func (f *Frame) Says(text string) { f.texts = append(f.texts, text) }

// Style scales one of the theme's types to this window.
func (f *Frame) Style(t theme.Type, colour paint.Color) paint.Style {
	return paint.Style(t).Sized(t.Size * f.Unit).In(colour)
}

// Animate asks for another frame as soon as the window can show one.
func (f *Frame) Animate() { f.WakeAt(f.Now) }

// WakeAt asks for another frame at the given time, if none comes sooner.
func (f *Frame) WakeAt(at time.Time) {
	if f.wake.IsZero() || at.Before(f.wake) {
		f.wake = at
	}
}

// Modal puts everything added so far out of reach of fingers and keys.
func (f *Frame) Modal() { f.controls, f.keys, f.texts = nil, nil, nil }

// Texts lists the words on show, leaving out those under a modal.
func (s *Stage) Texts() []string { return s.frame.texts }
