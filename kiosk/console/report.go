package console

import (
	"fmt"
	"image"

	"roulette/engine/books"
	"roulette/engine/table"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

func (c *Console) difference(f *stage.Frame, shift books.Summary) fact {
	amount := c.currency().Format(shift.Difference().Abs())
	switch {
	case shift.Difference() < 0:
		return fact{"DIFFERENCE", amount + " short", f.Bad}
	case shift.Difference() > 0:
		return fact{"DIFFERENCE", amount + " over", f.Warn}
	}
	return fact{"DIFFERENCE", "Balanced ✓", f.Good}
}

func (c *Console) showReport(report table.ShiftReport) {
	c.dialog = func(f *stage.Frame) {
		m, currency := report.Meters, c.currency()
		r := touch.Dialog(f, fmt.Sprintf("Shift %d's report", report.Number), 860, 650, c.dismiss)
		f.Text(f.TopGap(&r, 22), fmt.Sprintf("%s · %s to %s", c.seen.Settings.Name, when(report.Opened), when(report.Closed)), f.Style(theme.Body, f.Muted))
		drawFigures(f, f.TopGap(&r, 88), []fact{
			{"EXPECTED", currency.Format(report.Expected()), f.Ink},
			{"COUNTED", currency.Format(report.Counted), f.Ink},
			c.difference(f, report.Summary),
		})
		drawHash(f, f.BottomGap(&r, 132), report)
		halves := stage.Divide(r, 2, 1, f.Px(40))
		drawFacts(f, halves[0], []fact{
			{"Float", currency.Format(report.Float), f.Ink},
			{"Drop (buy-ins)", currency.Signed(m.Drop), f.Ink},
			{"Paid out", currency.Signed(-m.PaidOut), f.Ink},
			{"Table win", currency.Format(m.TableWin()), f.Gold},
			{"Owed at opening", currency.Format(report.OwedBefore), f.Ink},
			{"Opened by", report.OpenedBy, f.Ink},
			{"Croupier at close", report.Croupier, f.Ink},
		})
		drawFacts(f, halves[1], c.playFacts(f, m, report.Owed))
	}
}

func drawHash(f *stage.Frame, r image.Rectangle, report table.ShiftReport) {
	f.Box(r, theme.Radius, f.Bar, f.Edge.Fade(0.6))
	r = f.Inset(r, 14)
	head := f.Top(&r, 20)
	touch.IconShield.Draw(f, f.LeftGap(&head, 18), f.Gold)
	f.Text(head, "The journal's signed hash: with it, an audit can tell if the journal was cut or rewritten.", f.Style(theme.Caption, f.Muted))
	f.Top(&r, 6)
	f.Text(f.Top(&r, 24), fmt.Sprintf("%d:%s", report.Head.Seq, report.Head.Hash), f.Style(theme.Digits, f.Ink))
	f.Paragraph(r, fmt.Sprintf("Signature\n%x", report.Head.Signature[:]), f.Style(theme.Caption, f.Muted))
}
