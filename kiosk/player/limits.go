package player

import (
	"errors"
	"fmt"
	"image"

	"roulette/engine/money"
	"roulette/engine/table"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

// drawLimits lets a player set a loss limit and a time reminder, which the table then enforces.
func (v *view) drawLimits(r image.Rectangle) {
	f, chosen := v.f, v.seat.Chosen()
	if !v.seat.Taken() {
		touch.Empty(f, r, touch.IconShield, "Once you have bought in, you can set a loss limit and a time reminder here.")
		return
	}
	r = f.Narrow(r, max(0, f.Units(r.Dx())-720)/2)
	v.drawStanding(f.TopGap(&r, 92))
	limits := table.SetLimits{Seat: v.seat.Number, LossLimit: chosen.LossLimit, ReminderMinutes: chosen.ReminderMinutes}

	row, field := v.setting(&r), touch.Field{Label: "Loss limit", Placeholder: "None", Tap: func() { v.askLossLimit(limits) }}
	if chosen.LossLimit > 0 {
		field.Value = v.money.Format(chosen.LossLimit)
	}
	field.Draw(f, f.RightGap(&row, 220))
	touch.Caption(f, row, "Loss limit", "It can be lowered, but not raised, until you leave")

	row, every := v.setting(&r), "Off"
	if chosen.ReminderMinutes > 0 {
		every = fmt.Sprintf("%d min", chosen.ReminderMinutes)
	}
	touch.Steps("Reminder", every, chosen.ReminderMinutes, 0, 240, 15, func(minutes int) {
		limits.ReminderMinutes = minutes
		v.send(limits, nil)
	}).Draw(f, f.RightGap(&row, 220))
	touch.Caption(f, row, "Time reminder", "No chip is taken until you have answered it")
	f.Top(&r, theme.Pad)
	touch.Note(f, &r, "The table refuses any stake that could take your net result past your limit. It never bets for you: there is no autoplay.", f.Style(theme.Body, f.Muted))
}

func (v *view) askLossLimit(limits table.SetLimits) {
	question := touch.Question{Title: "Loss limit", Hint: "The most that you are willing to lose before you leave.", Action: "Set the limit"}
	v.prompt.AskAmount(question, v.money, func(limit money.Amount) error {
		if limits.LossLimit = limit; limit == 0 {
			return errors.New("key in an amount above zero")
		}
		v.send(limits, nil)
		return nil
	})
}

func (v *view) drawStanding(r image.Rectangle) {
	f := v.f
	f.Box(r, theme.Radius, f.Bar, f.Edge)
	cells := f.Columns(f.Narrow(r, 20), 3)
	touch.Figure(f, cells[0], "TIME SEATED", v.seated(), f.Ink)
	touch.Figure(f, cells[1], "NET RESULT", v.money.Signed(v.seat.Net), f.Ink)
	touch.Figure(f, cells[2], "BALANCE", v.money.Format(v.seat.Available), f.Ink)
}

// drawReminder cannot be dismissed, and gives both answers the same weight.
func (v *view) drawReminder() {
	f := v.f
	r := touch.Dialog(f, "Time for a break?", 640, touch.DialogChrome+92+theme.Pad+theme.Button, nil)
	v.drawStanding(f.Top(&r, 92))
	answer := table.Acknowledge{Seat: v.seat.Number}
	touch.Buttons(f, f.Bottom(&r, theme.Button),
		touch.Button{Label: "Ask to cash out", Tap: func() { v.send(answer, func() { v.summon(table.WantsCashOut) }) }},
		touch.Button{Label: "Play on", Tap: func() { v.send(answer, nil) }})
}
