package player

import (
	"fmt"

	"roulette/engine/table"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

// openSeats lets the players who share this screen take turns at it.
func (s *Screen) openSeats() {
	const columns, rows, height = 2, 4, 76
	var pager touch.Pager
	s.dialog = func(v *view) {
		f, seats := v.f, v.table.Seats
		shown := min(rows, (len(seats)+columns-1)/columns)
		tall := float64(touch.DialogChrome + shown*(height+theme.Gap) - theme.Gap)
		if len(seats) > columns*rows {
			tall += theme.Finger + theme.Gap
		}
		r := touch.Dialog(f, "Whose turn is it?", 660, tall, v.closeDialog)
		if len(seats) > columns*rows {
			from, to := pager.Draw(f, f.BottomGap(&r, theme.Finger), len(seats), columns*rows)
			seats = seats[from:to]
		}
		for i, cell := range f.Grid(r, columns, shown)[:len(seats)] {
			seat := &seats[i]
			name, detail := fmt.Sprintf("Seat %d", seat.Number), "Free: buy in with the croupier"
			switch {
			case seat.Taken():
				detail = fmt.Sprintf("%s · stake %s", v.money.Format(seat.Available), v.money.Short(seat.Slip.Total()))
			case v.table.Practice:
				detail = "Free: tap to sit down"
			}
			touch.Button{Name: name, Chosen: seat == v.seat, Tap: func() { v.sit(seat) }}.Draw(f, cell)
			cell = f.Inset(cell, theme.Gap)
			v.drawSeatChip(f.LeftGap(&cell, 56), seat)
			touch.Caption(f, cell, name, detail)
		}
	}
}

func (v *view) sit(seat *table.Seat) {
	v.closeDialog()
	v.seatNumber = seat.Number
	if !seat.Taken() && v.table.Practice {
		v.send(table.TopUp{Seat: seat.Number}, nil)
	}
}
