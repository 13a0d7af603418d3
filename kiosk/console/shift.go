package console

import (
	"fmt"
	"image"

	"roulette/engine/books"
	"roulette/engine/money"
	"roulette/engine/report"
	"roulette/engine/staff"
	"roulette/engine/table"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

// shiftPage opens, hands over and closes shifts, and lists the closed ones.
type shiftPage struct {
	*Console
	closed list[table.ShiftReport]
}

func (p *shiftPage) draw(f *stage.Frame, r image.Rectangle) {
	main, side := split(f, r, 380, 400)
	if shift := p.seen.Desk.Shift; shift != nil {
		p.drawOpen(f, main, shift)
	} else {
		touch.Button{Label: "Open a shift", Kind: touch.Primary, Type: theme.Title, Tap: p.openShift}.Draw(f, f.BottomGap(&main, 96))
		touch.Empty(f, touch.Card(f, main, ""), touch.IconClock, "The table is closed. Count the cash in the drawer, and open a shift with that float.")
	}
	p.closed.draw(p.Console, f, touch.Card(f, side, "Closed shifts"), listing[table.ShiftReport]{
		ask:    func(before int64, limit int) table.Command { return table.Shifts{Page: pageBefore(before, limit)} },
		items:  func(reply table.Reply) []table.ShiftReport { return reply.Shifts },
		place:  func(shift table.ShiftReport) int64 { return int64(shift.Head.Seq) },
		height: theme.Button, icon: touch.IconBook, empty: "No shift has been closed yet.",
		row: func(r image.Rectangle, shift table.ShiftReport) {
			name := fmt.Sprintf("Shift %d", shift.Number)
			r = rowButton(f, r, name, false, func() { p.showReport(shift) })
			outcome := p.difference(f, shift.Summary)
			f.Text(f.RightGap(&r, 130), outcome.value, f.Style(theme.Digits, outcome.colour).Righted())
			twoLines(f, r, name, when(shift.Closed))
		},
	})
}

// drawOpen leaves out the float and the cash expected, which keeps the closing count blind.
func (p *shiftPage) drawOpen(f *stage.Frame, r image.Rectangle, shift *books.Summary) {
	last := touch.Button{Label: "Last three spins", Icon: touch.IconBell, Tap: p.sending(table.LastSpins{})}
	if left := p.seen.SpinsLeft; left > 0 {
		last = touch.Button{Label: "Call off last spins", Detail: fmt.Sprintf("%d to go", left), Chosen: true, Tap: p.sending(table.LastSpins{Cancel: true})}
	}
	touch.Buttons(f, f.BottomGap(&r, 96),
		touch.Button{Label: "Hand over", Icon: touch.IconPerson, Disabled: p.seen.Practice, Tap: p.handOver},
		last,
		touch.Button{Label: "Close the shift", Icon: touch.IconLock, Kind: touch.Primary, Tap: p.closeShift})

	r = f.Inset(touch.Card(f, r, ""), 6)
	head := f.Top(&r, 34)
	touch.Badge(f, f.Centred(f.Right(&head, 72), 72, 26), "OPEN", f.Good)
	f.Text(head, fmt.Sprintf("Shift %d · %s", shift.Number, shift.Croupier), f.Style(theme.Title, f.Ink))
	f.Text(f.TopGap(&r, 26), fmt.Sprintf("Opened by %s on %s", shift.OpenedBy, when(shift.Opened)), f.Style(theme.Body, f.Muted))
	m, currency := shift.Meters, p.currency()
	f.Top(&r, 6)
	drawFigures(f, f.TopGap(&r, 92), []fact{
		{"DROP", currency.Format(m.Drop), f.Ink},
		{"PAID OUT", currency.Format(m.PaidOut), f.Ink},
		{"TABLE WIN", currency.Format(m.TableWin()), f.Gold},
	})
	drawSections(f, r, report.Meters(m, shift.OwedBefore, shift.Owed, currency)[1:], 2)
}

// askCount takes a count of the drawer, and shows it back before it is recorded for good.
func (c *Console) askCount(q touch.Question, confirm string, counted func(money.Amount)) {
	q.Action = "Next"
	c.prompt.AskAmount(q, c.currency(), func(amount money.Amount) error {
		c.dialog = touch.Confirm{
			Title:  "You counted " + c.currency().Format(amount),
			Text:   "The count goes into the journal under your name, and cannot be changed afterwards.",
			Action: touch.Button{Label: confirm, Tap: func() { c.dismiss(); counted(amount) }},
			Cancel: c.dismiss,
		}.Draw
		return nil
	})
}

func (c *Console) openShift() {
	c.askCount(touch.Question{Title: "The float", Hint: "Count the cash in the drawer."}, "Open the shift", func(float money.Amount) {
		c.send(table.OpenShift{Float: float}, c.saying("The shift is open."))
	})
}

func (c *Console) handOver() {
	c.vouch("Hand over the shift", "Whoever takes over keys in their own PIN.", "Take over", staff.Croupier, table.HandOver{}, c.saying("The shift is handed over."))
}

func (c *Console) closeShift() {
	if phase := c.seen.Phase; phase == table.Reserved || phase == table.Spinning {
		c.toast.Warn("A round is in play. Close the shift when it has ended.")
		return
	}
	hint := "Count all the cash in the drawer."
	if owed := c.seen.Desk.Owed; owed > 0 {
		hint += fmt.Sprintf(" Seats still hold %s, which carries over.", c.currency().Format(owed))
	}
	c.askCount(touch.Question{Title: "The closing count", Hint: hint}, "Close with this count", func(counted money.Amount) {
		c.send(table.CloseShift{Counted: counted}, func(reply table.Reply) { c.showReport(reply.Shifts[0]) })
	})
}
