package console

import (
	"fmt"
	"image"
	"strings"

	"roulette/engine/books"
	"roulette/engine/money"
	"roulette/engine/table"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

// cashPage moves money between the drawer and a seat.
type cashPage struct {
	*Console
	seats    seatGrid
	slips    list[table.Slip]
	seat     books.SeatNumber
	movement books.Movement
	typed    string
	debit    bool // an adjustment takes money off the seat
}

func (p *cashPage) clear() { p.seat, p.typed, p.debit = 0, "", false }

// serve turns to a seat, ready for what its player most likely wants.
func (p *cashPage) serve(seat table.Seat) {
	p.clear()
	p.seat, p.movement = seat.Number, books.BuyIn
	if seat.Summons == table.WantsCashOut {
		p.movement = books.CashOut
	}
}

func (p *cashPage) draw(f *stage.Frame, r image.Rectangle) {
	var seats image.Rectangle
	if f.Portrait() {
		seats = f.TopGap(&r, 300)
	} else {
		seats = f.LeftGap(&r, 344)
	}
	p.seats.draw(f, seats, p.seen, p.seat, p.serve)
	desk := touch.Card(f, f.LeftGap(&r, 384), "")
	switch seat := p.seen.Seat(p.seat); {
	case p.seen.Desk.Shift == nil:
		touch.Empty(f, desk, touch.IconClock, "No money moves until a shift is open.")
	case seat == nil:
		touch.Empty(f, desk, touch.IconPerson, "Choose a seat.")
	default:
		p.drawDesk(f, desk, seat)
	}
	p.drawSlips(f, touch.Card(f, r, "Slips"))
}

func (p *cashPage) drawDesk(f *stage.Frame, r image.Rectangle, seat *table.Seat) {
	currency := p.currency()
	head := f.TopGap(&r, 30)
	f.Text(f.Left(&head, 110), fmt.Sprintf("Seat %d", seat.Number), f.Style(theme.Title, f.Ink))
	f.Text(head, "has "+currency.Format(seat.Balance), f.Style(theme.Label, f.Muted).Righted())
	type option = touch.Option[books.Movement]
	touch.Choice(f, f.TopGap(&r, theme.Finger), p.movement, func(m books.Movement) { p.movement, p.typed, p.debit = m, "", false },
		option{Label: "Buy in", Value: books.BuyIn}, option{Label: "Cash out", Value: books.CashOut}, option{Label: "Adjust", Value: books.Adjust})

	amount, _ := touch.KeyedAmount(p.typed, currency)
	touch.Readout(f, f.TopGap(&r, 60), touch.Keying(p.typed, currency), "Amount")
	shortcuts := f.TopGap(&r, theme.Finger)
	var verb string
	switch p.movement {
	case books.BuyIn:
		verb = "Take"
		p.drawNotes(f, shortcuts, amount)
	case books.CashOut:
		verb = "Pay"
		leave := table.Cash{Movement: books.Leave, Seat: seat.Number, Amount: seat.Payable()}
		touch.Button{
			Label: "Pay all " + currency.Format(leave.Amount) + " and free the seat", Name: "Pay all", Type: theme.Strong,
			Disabled: !seat.Taken(), Tap: func() { p.confirmLeaving(leave) },
		}.Draw(f, shortcuts)
	default:
		verb = "Credit"
		touch.Choice(f, shortcuts, p.debit, func(debit bool) { p.debit = debit },
			touch.Option[bool]{Label: "Add to seat"}, touch.Option[bool]{Label: "Take from seat", Value: true})
	}
	command := table.Cash{Movement: p.movement, Seat: seat.Number, Amount: amount}
	if p.debit {
		verb, command.Amount = "Debit", -amount
	}
	touch.Button{
		Label: verb + " " + currency.Format(amount), Kind: touch.Primary, Type: theme.Heading,
		Disabled: amount == 0, Tap: func() { p.move(command) },
	}.Draw(f, f.BottomGap(&r, 64))
	touch.Keypad{Text: &p.typed, Digits: touch.AmountDigits, Decimals: currency.Decimals()}.Draw(f, r)
}

// drawNotes offers round sums that add up, as banknotes are counted.
func (p *cashPage) drawNotes(f *stage.Frame, r image.Rectangle, amount money.Amount) {
	currency, unit := p.currency(), max(p.currency().Unit(), 100)
	var buttons []touch.Button
	for _, note := range []money.Amount{10 * unit, 20 * unit, 50 * unit, 100 * unit} {
		buttons = append(buttons, touch.Button{Label: "+" + currency.Figure(note), Type: theme.Strong, Tap: func() {
			p.typed = strings.TrimSuffix(currency.Plain(amount+note), "."+strings.Repeat("0", currency.Decimals()))
		}})
	}
	touch.Buttons(f, r, buttons...)
}

func (p *cashPage) confirmLeaving(leave table.Cash) {
	amount := p.currency().Format(leave.Amount)
	p.dialog = touch.Confirm{
		Title:  fmt.Sprintf("Seat %d leaves", leave.Seat),
		Text:   fmt.Sprintf("Pay %s and free the seat. That includes any chips on the cloth, and half of any stake in prison.", amount),
		Action: touch.Button{Label: "Pay " + amount, Tap: func() { p.dismiss(); p.move(leave) }},
		Cancel: p.dismiss,
	}.Draw
}

// move lets the table decide whether a supervisor is needed.
func (p *cashPage) move(command table.Cash) {
	typed := p.typed
	p.typed = ""
	done := func(reply table.Reply) {
		p.clear()
		p.showSlip(reply.Slips[0], true)
	}
	p.carry(table.Request{Key: table.NewKey(), Command: command}, done, func(err error) {
		if p.typed = typed; table.CodeOf(err) != table.NeedsSupervisor {
			p.warn(err)
			return
		}
		reasons := []string{"Cash counted twice", "Identity checked"}
		if command.Movement == books.Adjust {
			reasons = []string{"Keying error", "Dispute upheld", "Goodwill"}
		}
		p.approve(approval{
			title: fmt.Sprintf("%s of %s, seat %d", movementTitle(command.Movement), p.currency().Format(command.Amount), command.Seat),
			hint:  touch.Sentence(err), reasons: reasons, done: done,
			command: func(reason string) table.Command {
				command.Reason = reason
				return command
			},
		})
	})
}
