package console

import (
	"fmt"
	"image"

	"roulette/engine/books"
	"roulette/engine/table"
	"roulette/kiosk/paint"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

func movementTitle(m books.Movement) string {
	if m == books.Leave {
		return "Final cash-out"
	}
	return touch.Capital(string(m))
}

func (p *cashPage) drawSlips(f *stage.Frame, r image.Rectangle) {
	p.slips.draw(p.Console, f, r, listing[table.Slip]{
		ask:    func(before int64, limit int) table.Command { return table.Slips{Page: pageBefore(before, limit)} },
		items:  func(reply table.Reply) []table.Slip { return reply.Slips },
		place:  func(slip table.Slip) int64 { return int64(slip.Seq) },
		height: theme.Button, icon: touch.IconCash, empty: "No money has moved yet.",
		row: func(r image.Rectangle, slip table.Slip) {
			r = rowButton(f, r, "Slip "+slip.Slip, false, func() { p.showSlip(slip, false) })
			amount, colour := slip.Amount, f.Ink
			if slip.Movement == books.CashOut || slip.Movement == books.Leave {
				amount, colour = -amount, f.Gold
			}
			r = f.Centred(r, f.Units(r.Dx()), 40)
			detail := fmt.Sprintf("%s · slip %s · %s", movementTitle(slip.Movement), slip.Slip, slip.At.Time().Format("15:04"))
			f.Text(f.Bottom(&r, 19), detail, f.Style(theme.Caption, f.Muted))
			f.Text(f.Left(&r, 76), fmt.Sprintf("Seat %d", slip.Seat), f.Style(theme.Strong, f.Ink))
			f.Text(r, p.currency().Signed(amount), f.Style(theme.Digits, colour).Righted())
		},
	})
}

// showSlip shows a movement as a paper slip. One that is not fresh is marked, so that it is not paid again.
func (c *Console) showSlip(slip table.Slip, fresh bool) {
	lines := [][2]string{{"Seat", fmt.Sprint(slip.Seat)}, {"Time", when(slip.At)}, {"By", slip.By}}
	if slip.Approver != "" {
		lines = append(lines, [2]string{"Approved by", slip.Approver})
	}
	title := "Slip " + slip.Slip
	if !fresh {
		title += " (copy)"
	}
	c.dialog = func(f *stage.Frame) {
		height := touch.DialogChrome + theme.Button + 220 + theme.Line*float64(len(lines))
		if slip.Reason != "" {
			height += 64
		}
		r := touch.Dialog(f, title, 440, height, c.dismiss)
		touch.Button{Label: "Done", Kind: touch.Primary, Tap: c.dismiss}.Draw(f, f.Bottom(&r, theme.Button))
		f.Bottom(&r, theme.Pad)
		drawPaper(f, r)
		r = f.Inset(r, 22)
		ink, faded := f.OnGold, f.OnGold.Fade(0.65)
		heading := c.seen.Settings.Name
		if c.seen.Practice {
			heading += " · no money"
		}
		f.Text(f.Top(&r, 22), heading, f.Style(theme.Body, faded).Centred())
		f.Text(f.Top(&r, 34), movementTitle(slip.Movement), f.Style(theme.Heading, ink).Centred())
		f.Text(f.TopGap(&r, 64), c.currency().Format(slip.Amount), f.Style(theme.Display, ink).Centred())
		f.Fill(f.TopGap(&r, theme.Hairline), ink.Fade(0.25))
		for _, line := range lines {
			row := f.Top(&r, theme.Line)
			f.Text(f.Left(&row, 100), line[0], f.Style(theme.Body, faded))
			f.Text(row, line[1], f.Style(theme.Strong, ink).Righted())
		}
		if slip.Reason != "" {
			f.Top(&r, 5)
			f.Paragraph(f.Left(&r, 100), "Reason", f.Style(theme.Body, faded))
			f.Paragraph(r, slip.Reason, f.Style(theme.Strong, ink).Righted())
		}
	}
}

// drawPaper draws a sheet torn from a roll.
func drawPaper(f *stage.Frame, r image.Rectangle) {
	type paperKey struct{}
	f.Draw(r, paperKey{}, func(c paint.Canvas) {
		const teeth = 28
		left, width, depth := float64(r.Min.X), float64(r.Dx()), 6*f.Unit
		outline := []paint.Point{{X: left + width, Y: float64(r.Min.Y)}, {X: left, Y: float64(r.Min.Y)}}
		for i := range 2*teeth + 1 {
			outline = append(outline, paint.Pt(left+width*float64(i)/(2*teeth), float64(r.Max.Y)-depth*float64(i%2)))
		}
		c.Polygon(outline, f.Ivory)
	})
}
