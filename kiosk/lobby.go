package kiosk

import (
	"image"

	"roulette/engine/link"
	"roulette/engine/rules"
	"roulette/engine/settings"
	"roulette/engine/table"
	"roulette/kiosk/art"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

// lobby is what a terminal shows while it has no post: its pairing code, or what it waits for.
type lobby struct {
	route    link.Route
	status   link.Status
	seatless bool
	alarm    string
	wheel    art.WheelView
}

// idleWheel is a table with nothing on it but a wheel at rest.
var idleWheel = &table.Snapshot{Settings: &settings.Settings{Wheel: rules.European}}

func (l *lobby) draw(f *stage.Frame) {
	const height = 370
	r := f.Centred(f.Inset(f.Bounds, 2*theme.Pad), 1160, 1000)
	var picture image.Rectangle
	if f.Portrait() {
		picture = f.Top(&r, 540)
	} else {
		picture = f.Left(&r, 420)
		f.Left(&r, 40)
	}
	l.wheel.Draw(f, f.Centred(picture, 420, 420), idleWheel, f.Now, true)
	r = f.Inset(touch.Card(f, f.Centred(r, 700, height), ""), theme.Pad)

	where := l.route.String()
	if l.status.Table != "" {
		where = l.status.Table + " · " + where
	}
	f.Text(f.Bottom(&r, 26), where, f.Style(theme.Caption, f.Muted))
	f.Bottom(&r, 4)
	touch.Rule(f, f.Bottom(&r, theme.Gap))
	title, text := "Looking for the table", "This screen keeps trying by itself. Check that the table is running with terminals switched on, and that the network is plugged in."
	ink := f.Ink
	switch {
	case l.status.Code != "":
		title, text = "Pair this terminal", "A supervisor types this code on the console's Terminals page, or gives it to roulette pair on the table's machine."
	case l.status.Mismatch:
		title, text = "This table does not match", "A technician must put this right. Confirmed bets stand and will be paid."
	case l.alarm != "":
		title, text, ink = "Call a supervisor", l.alarm, f.Warn
	case l.status.Online && l.seatless:
		title, text = "This seat is not in use", "The table has fewer seats now. A supervisor can give this terminal another on the console's Terminals page."
	}
	f.Text(f.Top(&r, 22), "ROULETTE TERMINAL", f.Style(theme.Overline, f.Gold))
	f.Text(f.TopGap(&r, 60), title, f.Style(theme.Display, ink))
	if l.status.Code != "" {
		touch.Code(f, f.Top(&r, 68), string(l.status.Code))
		f.Top(&r, theme.Pad)
	}
	touch.Note(f, &r, text, f.Style(theme.Label, f.Muted))
	if l.status.Problem != "" {
		f.Paragraph(r, touch.Punctuate(l.status.Problem), f.Style(theme.Label, f.Warn))
	}
}
