package player

import (
	"fmt"
	"image"
	"math"
	"strconv"
	"time"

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
	v.drawFigures()
	v.drawRack()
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
		{Label: "Rebet", Tap: do(table.Rebet{Turn: v.turn()}), Disabled: closed || seat.Last == nil},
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

func (v *view) drawFigures() {
	f, r, seat := v.f, v.parts.Figures, v.seat
	r = f.Centred(r, f.Units(r.Dx()), 62)
	balance := f.LeftGap(&r, f.Units(r.Dx())*0.42)
	name := "BALANCE"
	if v.table.Practice {
		name = "PLAY CREDITS"
	}
	touch.Figure(f, balance, name, v.money.Format(seat.Available), f.Ink)

	last, net := "–", "Net"
	if seat.Last != nil {
		last = v.money.Format(seat.Last.Return)
	}
	if seat.Taken() {
		net += " · " + v.seated()
	}
	f.Right(&r, theme.Pad)
	for i, row := range stage.Divide(r, 1, 3, 0) {
		names, values := [...]string{"Stake", "Last return", net}, [...]string{v.money.Format(seat.Slip.Total()), last, v.money.Signed(seat.Net)}
		style := f.Style(theme.Digits, [...]paint.Color{f.Gold, f.Ink, f.Ink}[i]).Righted()
		f.Text(f.Right(&row, min(style.Width(values[i])/f.Unit+4, f.Units(row.Dx())*0.62)), values[i], style)
		f.Text(row, names[i], f.Style(theme.Caption, f.Muted))
	}
}

// seated is how long the player has been here. It asks for a frame when that changes.
func (v *view) seated() string {
	since := v.seat.Since.Time()
	minutes := max(0, int(v.now.Sub(since).Minutes()))
	v.feed.WakeAt(v.f, since.Add(time.Duration(minutes+1)*time.Minute))
	if minutes < 60 {
		return fmt.Sprintf("%d min", minutes)
	}
	return fmt.Sprintf("%d h %02d", minutes/60, minutes%60)
}

// drawRack offers the table's chips. If there are too many for a finger each,
// it shows those round the chosen one, so that choosing an end one brings more.
func (v *view) drawRack() {
	type haloKey struct{}
	f, chips := v.f, v.settings.Chips
	shown := min(len(chips), int(f.Units(v.parts.Chips.Dx())/theme.Finger))
	first := min(max(v.chip-shown/2, 0), len(chips)-shown)
	rack := f.Centred(v.parts.Chips, 70*float64(shown), 84)
	if foot := rack; shown < len(chips) {
		foot = f.Bottom(&foot, 14)
		style := f.Style(theme.Overline, f.Muted)
		if first > 0 {
			f.Text(f.Left(&foot, 70), "‹ smaller", style)
		}
		if first+shown < len(chips) {
			f.Text(f.Right(&foot, 70), "larger ›", style.Righted())
		}
	}
	for i, cell := range stage.Divide(rack, shown, 1, 0) {
		nth := first + i
		chip := art.Stack{
			At: paint.Centre(cell), Radius: math.Floor(0.44 * float64(cell.Dx())), Colour: theme.ChipColour(nth), Value: art.ChipValue(chips[nth], v.money),
		}
		if v.shared() {
			chip.Colour = theme.SeatColour(int(v.seat.Number))
		}
		touch.FocusRing(f, cell, f.Control(cell, stage.Control{Label: "Chip " + chip.Value, Tap: func() { v.chip = nth }}))
		if chip.At = paint.Pt(math.Round(chip.At.X), math.Round(chip.At.Y)); nth == v.chip {
			chip.At.Y -= float64(f.Px(6))
			at, radius := chip.At.Add(paint.Pt(0, 0.06*chip.Radius)), 1.06*chip.Radius+2*f.Unit
			f.Draw(paint.Around(at, radius+3*f.Unit), haloKey{}, func(c paint.Canvas) { c.Ring(at, radius, radius+2.2*f.Unit, f.Gold) })
		}
		chip.Draw(f)
	}
}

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
