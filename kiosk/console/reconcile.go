package console

import (
	"fmt"
	"image"
	"maps"
	"slices"

	"roulette/engine/books"
	"roulette/engine/money"
	"roulette/engine/table"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

// reconciliation collects what each seat really holds, after a restore from a backup.
type reconciliation struct {
	*Console
	found map[books.SeatNumber]money.Amount
	pager touch.Pager
}

func (c *Console) reconcile() {
	c.dialog = (&reconciliation{Console: c, found: map[books.SeatNumber]money.Amount{}}).draw
}

func (p *reconciliation) draw(f *stage.Frame) {
	currency := p.currency()
	r := touch.Dialog(f, "Reconcile the seats", 720, 690, p.dismiss)
	touch.Note(f, &r, "This table was restored from a backup, and money may have moved since. "+
		"Set each seat to what the slips and the players show it to hold.", f.Style(theme.Body, f.Muted))
	touch.Button{Label: "These balances are right", Kind: touch.Primary, Tap: p.confirm}.Draw(f, f.BottomGap(&r, theme.Button))
	p.pager.List(f, r, len(p.seen.Seats), theme.Finger+6, func(i int, row image.Rectangle) {
		seat := p.seen.Seats[i]
		name := fmt.Sprintf("Seat %d", seat.Number)
		balance, changed := p.found[seat.Number]
		if !changed {
			balance = seat.Balance
		}
		row = f.Top(&row, theme.Finger)
		touch.Field{Label: name, Value: currency.Format(balance), Tap: func() {
			p.prompt.AskAmount(touch.Question{Title: name + " holds", Text: currency.Plain(balance)}, currency, func(a money.Amount) error {
				p.found[seat.Number] = a
				return nil
			})
		}}.Draw(f, f.RightGap(&row, 220))
		if balance != seat.Balance {
			f.Text(f.RightGap(&row, 130), currency.Signed(balance-seat.Balance), f.Style(theme.Digits, f.Warn).Righted())
		}
		twoLines(f, row, name, "In the backup: "+currency.Format(seat.Balance))
	})
}

func (p *reconciliation) confirm() {
	var balances []books.SeatAmount
	for _, seat := range slices.Sorted(maps.Keys(p.found)) {
		balances = append(balances, books.SeatAmount{Seat: seat, Amount: p.found[seat]})
	}
	p.approve(approval{
		title: "Unlock the table", hint: "Each difference is journaled as an adjustment. Say how the balances were checked.",
		reasons: []string{"Checked against the slips", "No play since the backup"},
		command: func(reason string) table.Command { return table.Reconcile{Balances: balances, Reason: reason} },
		done: func(table.Reply) {
			p.dismiss()
			p.toast.Say("The seats are reconciled.")
		},
	})
}
