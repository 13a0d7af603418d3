package console

import (
	"fmt"
	"image"
	"strings"

	"roulette/engine/books"
	"roulette/engine/report"
	"roulette/engine/table"
	"roulette/engine/wallet"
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

func (c *Console) showReport(shift table.ShiftReport) {
	c.dialog = func(f *stage.Frame) {
		currency, columns, height := c.currency(), 3, 660.0
		if f.Portrait() {
			columns, height = 2, 900
		}
		r := touch.Dialog(f, fmt.Sprintf("Report of shift %d", shift.Number), 1000, height, c.dismiss)
		f.Text(f.TopGap(&r, 18), fmt.Sprintf("%s · %s to %s · %s", c.seen.Settings.Name, when(shift.Opened), when(shift.Closed), shift.Croupier),
			f.Style(theme.Body, f.Muted))
		drawFigures(f, f.TopGap(&r, 84), []fact{
			{"EXPECTED", currency.Format(shift.Expected()), f.Ink},
			{"COUNTED", currency.Format(shift.Counted), f.Ink},
			c.difference(f, shift.Summary),
		})
		drawHash(f, f.BottomGap(&r, 136), shift.Head)
		drawSections(f, r, report.Shift(shift.Summary, currency)[1:], columns)
	}
}

// drawSections sets the same lines as the printed report, a section to a cell.
func drawSections(f *stage.Frame, r image.Rectangle, sections []report.Section, columns int) {
	cells := stage.Divide(r, columns, (len(sections)+columns-1)/columns, f.Px(28))
	for i, section := range sections {
		head := f.Top(&cells[i], 34)
		f.Text(head, strings.ToUpper(section.Title), f.Style(theme.Overline, f.Gold))
		touch.Rule(f, head)
		f.Top(&cells[i], 4)
		drawFacts(f, cells[i], factsOf(f, section))
	}
}

func factsOf(f *stage.Frame, sections ...report.Section) (facts []fact) {
	for _, section := range sections {
		for _, line := range section.Shown() {
			colour := f.Ink
			if line.Total {
				colour = f.Gold
			}
			facts = append(facts, fact{line.Name, line.Text, colour})
		}
	}
	return facts
}

func drawHash(f *stage.Frame, r image.Rectangle, signed wallet.Head) {
	f.Box(r, theme.Radius, f.Bar, f.Edge.Fade(0.6))
	r = f.Inset(r, 14)
	head := f.Top(&r, 20)
	touch.IconShield.Draw(f, f.LeftGap(&head, 18), f.Gold)
	f.Text(head, "The journal's signed hash: with it, an audit can tell if the journal was cut or rewritten.", f.Style(theme.Caption, f.Muted))
	f.Top(&r, 6)
	f.Text(f.Top(&r, 24), fmt.Sprintf("%d:%s", signed.Seq, signed.Hash), f.Style(theme.Digits, f.Ink))
	f.Paragraph(r, fmt.Sprintf("Signature\n%x", signed.Signature[:]), f.Style(theme.Caption, f.Muted))
}
