package touch

import (
	"image"
	"strings"

	"roulette/kiosk/paint"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
)

// Card draws a panel, with a title unless that is empty, and returns the room inside it.
func Card(f *stage.Frame, r image.Rectangle, title string) image.Rectangle {
	f.Box(r, theme.Radius, f.Card, f.Edge.Fade(0.6))
	inside := f.Inset(r, theme.Pad)
	if title != "" {
		f.Text(f.Top(&inside, 16), title, f.Style(theme.Strong, f.Muted))
		f.Top(&inside, theme.Gap)
	}
	return inside
}

// Fact draws a name on the left and its value on the right.
func Fact(f *stage.Frame, r image.Rectangle, name, value string, colour paint.Color) {
	nameStyle, valueStyle := f.Style(theme.Body, f.Muted), f.Style(theme.Digits, colour).Righted()
	width := f.Units(r.Dx())
	spare := width - valueStyle.Width(value)/f.Unit - theme.Gap - 1
	f.Text(f.LeftGap(&r, min(nameStyle.Width(name)/f.Unit+1, max(spare, width*0.4))), name, nameStyle)
	f.Text(r, value, valueStyle)
}

// Figure draws a large value under a small name, aligned to the left.
func Figure(f *stage.Frame, r image.Rectangle, name, value string, colour paint.Color) {
	r = f.Centred(r, f.Units(r.Dx()), 52)
	f.Text(f.Top(&r, 18), name, f.Style(theme.Overline, f.Muted))
	f.Text(r, value, f.Style(theme.Figure, colour))
}

// Badge draws a word, in capitals, in a tinted pill that fills r.
func Badge(f *stage.Frame, r image.Rectangle, text string, colour paint.Color) {
	f.Box(r, f.Units(r.Dy()), colour.Fade(0.16), colour.Fade(0.5))
	f.Text(f.Narrow(r, 8), strings.ToUpper(text), f.Style(theme.Overline, colour).Centred())
}

// Rule draws a hairline along the bottom of r.
func Rule(f *stage.Frame, r image.Rectangle) { f.Fill(f.Bottom(&r, theme.Hairline), f.Edge.Fade(0.7)) }

// Note cuts as much off the top of r as a paragraph needs, and draws it there.
func Note(f *stage.Frame, r *image.Rectangle, text string, style paint.Style) {
	height := len(style.Wrap(text, float64(r.Dx()))) * style.LineHeight()
	f.Paragraph(f.TopGap(r, f.Units(height)), text, style)
}

// Empty fills a place that has nothing to list with an icon and the reason.
func Empty(f *stage.Frame, r image.Rectangle, icon Icon, text string) {
	r = f.Centred(r, 420, 124)
	icon.Draw(f, f.TopGap(&r, 44), f.Faint)
	f.Paragraph(r, text, f.Style(theme.Body, f.Muted).Centred())
}
