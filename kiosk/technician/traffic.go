package technician

import (
	"fmt"
	"image"

	"roulette/device"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

const (
	transferHeight = 44
	// shownBytes is how much of a transfer fits on a row. A saved file has it all.
	shownBytes = 24
)

func (p *Page) drawTraffic(f *stage.Frame, r image.Rectangle, link *device.Link) {
	r = touch.Card(f, r, "")
	head := f.TopGap(&r, theme.Finger)
	touch.Button{Label: "Save", Icon: touch.IconBook, Tap: func() { p.saveTraffic(link) }}.Draw(f, f.RightGap(&head, 120))
	hold := touch.Button{Label: "Hold", Icon: touch.IconPause, Tap: func() { p.frozen, p.history.Page = link.Traffic(device.TrafficLimit), 0 }}
	if p.frozen != nil {
		hold = touch.Button{Label: "Follow", Icon: touch.IconPlay, Chosen: true, Tap: func() { p.frozen = nil }}
	}
	hold.Draw(f, f.RightGap(&head, 130))
	touch.Caption(f, head, link.Config().Name, "Newest first")

	transfers, pager := p.frozen, &p.history
	if p.frozen == nil {
		transfers, pager = link.Traffic(r.Dy()/f.Px(transferHeight)), &touch.Pager{}
	}
	if len(transfers) == 0 {
		touch.Empty(f, r, touch.IconPlug, "Nothing has been sent or heard yet.")
		return
	}
	pager.List(f, r, len(transfers), transferHeight, func(i int, row image.Rectangle) {
		drawTransfer(f, row, transfers[len(transfers)-1-i])
	})
}

func drawTransfer(f *stage.Frame, r image.Rectangle, t device.Transfer) {
	touch.Rule(f, r)
	f.Text(f.LeftGap(&r, 108), t.At.Format("15:04:05.000"), f.Style(theme.Digits, f.Muted))
	arrow, colour := "← ", f.Good
	if t.Sent {
		arrow, colour = "→ ", f.Gold
	}
	f.Text(f.LeftGap(&r, 52), arrow+t.Direction(), f.Style(theme.Strong, colour))
	bytes := fmt.Sprintf("% X", t.Bytes[:min(len(t.Bytes), shownBytes)])
	if len(t.Bytes) > shownBytes {
		bytes += fmt.Sprintf(" … %d bytes", len(t.Bytes))
	}
	f.Top(&r, 2)
	f.Text(f.Top(&r, 21), t.Meaning, f.Style(theme.Body, f.Ink))
	f.Text(f.Top(&r, 18), bytes, f.Style(theme.Caption, f.Muted))
}

func (p *Page) saveTraffic(link *device.Link) {
	transfers := p.frozen
	if transfers == nil {
		transfers = link.Traffic(device.TrafficLimit)
	}
	p.feed.Stage.Go(func() func() {
		path, err := p.hub.SaveTraffic(link.Config().Name, transfers)
		return func() {
			if !p.refused(err) {
				p.toast.Say("Saved as " + path)
			}
		}
	})
}
