package player

import (
	"image"
	"math"
	"strconv"

	"roulette/engine/table"
	"roulette/kiosk/art"
	"roulette/kiosk/paint"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

// drawBar fills the bottom band: seat, figures, chips and buttons.
func (v *view) drawBar() {
	f, band := v.f, v.parts.Bottom
	f.Fill(band, f.Bar)
	f.Fill(f.Top(&band, theme.Hairline), f.Gold.Mix(f.Bar, 0.6))
	v.drawSeat()
	v.drawPurse()
	actions := v.actions()
	for i, cell := range stage.Divide(v.parts.Actions, len(actions), 1, f.Px(6)) {
		actions[i].Type = theme.Strong
		actions[i].Draw(f, cell)
	}
	v.readyButton().Draw(f, v.parts.Go)
}

// actions are the buttons beside the chips. Each one's first letter is its key.
func (v *view) actions() []touch.Button {
	closed, seat := !v.table.Betting(), v.seat
	do := func(command table.Command) func() { return func() { v.bet(command) } }
	return []touch.Button{
		{Label: "Undo", Tap: do(table.Undo{Turn: v.turn()}), Disabled: closed || !seat.CanUndo},
		{Label: "Clear", Tap: do(table.Clear{Turn: v.turn()}), Disabled: closed || len(seat.Slip) == 0},
		{Label: "Rebet", Tap: do(table.Rebet{Turn: v.turn()}), Disabled: closed || !seat.CanRebet},
		{Label: "Double", Tap: do(table.Double{Turn: v.turn()}), Disabled: closed || len(seat.Slip) == 0},
		{Label: "Menu", Tap: v.openMenu},
	}
}

func (v *view) readyButton() touch.Button {
	button := touch.Button{
		Name: "Ready", Label: "READY", Kind: touch.Primary, Type: theme.Banner, Tap: v.ready,
		Chosen: v.seat.Ready && v.table.Betting(), Disabled: !v.table.Betting() || !v.seat.Taken(),
	}
	switch {
	case button.Chosen:
		button.Detail = "tap to cancel"
	case v.table.Practice && v.settings.Pace.Timer && !v.shared():
		button.Label = "SPIN" // no one else is waited for
	}
	return button
}

func (v *view) ready() { v.send(table.Ready{Turn: v.turn(), Cancel: v.seat.Ready}, v.notices.clear) }

// drawSeat shows whose turn it is at the screen. On a shared one it opens the list of seats.
func (v *view) drawSeat() {
	f, r := v.f, v.parts.Seat
	if len(v.table.Seats) > 1 {
		touch.Button{Name: "Seat", Tap: v.openSeats}.Draw(f, r)
	}
	r = f.Inset(r, 6)
	f.Text(f.Top(&r, 16), "SEAT", f.Style(theme.Overline, f.Muted).Centred())
	v.drawSeatChip(r, v.seat)
}

func (v *view) drawSeatChip(r image.Rectangle, seat *table.Seat) {
	number := int(seat.Number)
	art.Stack{At: paint.Centre(r), Radius: math.Floor(0.45 * float64(r.Dy())), Colour: theme.SeatColour(number), Value: strconv.Itoa(number)}.Draw(v.f)
}

// drawSideButtons adds what stands on the felt: the neighbours, more bets, the bell and the way in for staff.
func (v *view) drawSideButtons() {
	f := v.f
	if v.table.Betting() {
		v.drawCalls()
	}
	bell := touch.Button{Name: "Call the croupier", Icon: touch.IconBell, Chosen: v.seat.Summons != table.NoSummons, Tap: v.ringBell}
	bell.Draw(f, v.parts.Bell)
	if v.options.Staff != nil {
		touch.Button{Name: "Staff", Icon: touch.IconLock, Tap: v.options.Staff}.Draw(f, v.parts.Staff)
	}
}

// ringBell calls the croupier, or takes back whichever call is waiting.
func (v *view) ringBell() {
	if v.seat.Summons == table.NoSummons {
		v.summon(table.WantsHelp)
	} else {
		v.summon(table.NoSummons)
	}
}

func (v *view) summon(why table.Summons) {
	v.closeDialog()
	v.send(table.Summon{Seat: v.seat.Number, Summons: why}, v.notices.clear)
}
