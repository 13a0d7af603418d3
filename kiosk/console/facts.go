package console

import (
	"image"

	"roulette/kiosk/paint"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

// fact is a line of a card or a report.
type fact struct {
	name, value string
	colour      paint.Color
}

// drawFacts spreads lines over r, no further apart than looks like a list.
func drawFacts(f *stage.Frame, r image.Rectangle, facts []fact) {
	rows := stage.Divide(f.Top(&r, (theme.Line+6)*float64(len(facts))), 1, len(facts), 0)
	for i, line := range facts {
		touch.Fact(f, rows[i], line.name, line.value, line.colour)
	}
}

func drawFigures(f *stage.Frame, r image.Rectangle, figures []fact) {
	for i, cell := range f.Columns(r, len(figures)) {
		f.Box(cell, theme.Radius, f.Bar, f.Edge.Fade(0.6))
		touch.Figure(f, f.Narrow(cell, theme.Pad), figures[i].name, figures[i].value, figures[i].colour)
	}
}
