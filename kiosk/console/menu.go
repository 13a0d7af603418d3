package console

import (
	"image"
	"strconv"

	"roulette/engine/table"
	"roulette/kiosk/paint"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

// drawMenu cuts the menu off r: a rail on the left, or in portrait two rows at the bottom.
func (c *Console) drawMenu(f *stage.Frame, r *image.Rectangle) {
	entries := len(c.pages) + 1
	var cells []image.Rectangle
	if f.Portrait() {
		cells = stage.Divide(f.BottomGap(r, 2*theme.Button+6), (entries+1)/2, 2, f.Px(6))
		cells[entries-1] = cells[entries-1].Union(cells[len(cells)-1])
	} else {
		rail := f.Left(r, 156)
		f.Left(r, theme.Pad)
		exit := f.BottomGap(&rail, 60)
		cells = append(stage.Divide(f.Top(&rail, 62*float64(len(c.pages))), 1, len(c.pages), f.Px(6)), exit)
	}
	for i, page := range c.pages {
		c.drawEntry(f, cells[i], page, i)
	}
	if calls := len(calling(c.seen.Seats)); calls > 0 {
		corner := cells[0]
		count := f.Centred(f.Right(&corner, 36), 22, 22)
		f.Box(count, 11, f.Warn, paint.Color{})
		f.Text(count, strconv.Itoa(calls), f.Style(theme.Overline, f.OnGold).Centred())
	}
	if exit := cells[entries-1]; !c.seen.Practice {
		touch.Button{Label: "Lock", Detail: c.seen.Desk.User.Name, Icon: touch.IconLock, Tap: c.lock}.Draw(f, exit)
	} else if c.options.Leave != nil {
		touch.Button{Label: "Play", Name: "Back to the table", Icon: touch.IconBack, Tap: c.leave}.Draw(f, exit)
	}
}

func (c *Console) drawEntry(f *stage.Frame, r image.Rectangle, page Page, index int) {
	button, ink := touch.Button{Name: page.Title, Kind: touch.Quiet, Chosen: index == c.page, Tap: func() { c.turnTo(index) }}, f.Ink
	if button.Chosen {
		ink = f.Gold
	} else {
		f.Box(r, theme.Radius, f.Card, f.Edge.Fade(0.6))
	}
	button.Draw(f, r)
	r = f.Narrow(r, 14)
	page.Icon.Draw(f, f.LeftGap(&r, 21), ink.Fade(0.85))
	f.Text(r, page.Title, f.Style(theme.Label, ink))
}

func calling(seats []table.Seat) (callers []table.Seat) {
	for _, seat := range seats {
		if seat.Summons != table.NoSummons {
			callers = append(callers, seat)
		}
	}
	return callers
}
