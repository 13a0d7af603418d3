package player

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"roulette/engine/books"
	"roulette/engine/rules"
	"roulette/engine/table"
	"roulette/kiosk/art"
	"roulette/kiosk/paint"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

// drawCalls adds the buttons beside the racetrack.
func (v *view) drawCalls() {
	f, r := v.f, v.parts.Calls
	less := touch.Button{Name: "Fewer neighbours", Icon: touch.IconMinus, Disabled: v.neighbours == 1, Tap: func() { v.neighbours-- }}
	more := touch.Button{Name: "More neighbours", Icon: touch.IconPlus, Disabled: v.neighbours == rules.MaxNeighbours, Tap: func() { v.neighbours++ }}
	height, cutFirst, cutLast := float64(theme.Finger), f.Left, f.Right
	if v.parts.Portrait {
		height, cutFirst, cutLast = 3*theme.Finger, f.Bottom, f.Top
	}
	r = f.Centred(r, f.Units(r.Dx()), 22+height+theme.Gap+theme.Finger)
	f.Text(f.Top(&r, 22), "NEIGHBOURS", f.Style(theme.Overline, f.Gold).Centred())
	count := f.TopGap(&r, height)
	f.Box(count, theme.Radius, f.Bar.Fade(0.7), f.Edge)
	less.Draw(f, cutFirst(&count, theme.Finger))
	more.Draw(f, cutLast(&count, theme.Finger))
	f.Text(count, strconv.Itoa(v.neighbours), f.Style(theme.Title, f.Ink).Centred())
	touch.Button{Label: "More bets", Type: theme.Strong, Tap: v.openCalls}.Draw(f, r)
}

// openCalls offers the bets that have no place on the cloth or the racetrack.
func (s *Screen) openCalls() {
	tabs := []tab{{"Favourites", (*view).drawFavourites}, {"Finales", (*view).drawFinales}, {"Completes", (*view).drawCompletes}}
	s.dialog = func(v *view) {
		r := v.drawDialog("More bets", 860, 560)
		v.drawTabs(r, tabs, &v.callsTab)
	}
}

// callButton places a call bet with the chosen chip on each piece.
func (v *view) callButton(label string, call rules.Call) touch.Button {
	return touch.Button{
		Name: call.Title, Label: label, Detail: v.money.Short(call.Slip(v.chipValue()).Total()), Disabled: !v.table.Betting(),
		Tap: func() {
			v.closeDialog()
			v.place(v.turn(), aim{Call: call})
		},
	}
}

func (v *view) drawFinales(r image.Rectangle) {
	f := v.f
	touch.Note(f, &r, fmt.Sprintf("A finale puts %s on every number that ends in one digit, or on every such split. Each shows its stake.", v.money.Short(v.chipValue())), f.Style(theme.Body, f.Muted))
	var names []string
	for digit := range 10 {
		names = append(names, fmt.Sprintf("finale%d", digit))
	}
	for digit := range 10 {
		names = append(names, fmt.Sprintf("finale%d/%d", digit, digit+3))
	}
	cells := f.Grid(r, 5, 5)
	cells[20] = cells[20].Union(cells[21])
	for i, name := range append(names, "orphelins-plein") {
		if call, err := v.settings.Wheel.ParseCall(name); err == nil {
			v.callButton(call.Title, call).Draw(f, cells[i])
		}
	}
}

func (v *view) drawCompletes(r image.Rectangle) {
	f, wheel := v.f, v.settings.Wheel
	touch.Note(f, &r, fmt.Sprintf("A complete plays every inside bet that covers a number, with %s for each number in the bet. Each shows its stake.", v.money.Short(v.chipValue())), f.Style(theme.Body, f.Muted))
	cells := stage.Divide(r, 8, 5, f.Px(6))
	for i, pocket := range rules.MaskOf(wheel.Order()...).Pockets() {
		v.callButton(pocket.String(), wheel.Complete(pocket)).Draw(f, cells[i])
		foot := f.Narrow(cells[i], theme.Radius)
		f.Bottom(&foot, 4)
		f.Box(f.Bottom(&foot, 4), 2, art.PocketColour(f.Palette, pocket), paint.Color{})
	}
}

func (v *view) drawFavourites(r image.Rectangle) {
	f, seat := v.f, v.seat
	touch.Note(f, &r, "Save the chips that you have on the cloth, and place them again with one tap. They are kept until you leave.", f.Style(theme.Body, f.Muted))
	for slot, row := range f.Rows(r, books.Favourites) {
		saved, name := seat.Chosen().Favourites[slot], fmt.Sprintf("Favourite %d", slot+1)
		f.Box(row, theme.Radius, f.Bar, f.Edge)
		row = f.Centred(f.Narrow(row, theme.Gap), f.Units(row.Dx()), theme.Finger)
		save := func(slip rules.Slip) func() {
			return func() { v.send(table.SaveFavourite{Seat: seat.Number, Slot: slot, Slip: slip}, nil) }
		}
		if len(saved) == 0 {
			touch.Button{Name: "Save " + name, Label: "Save my chips", Disabled: len(seat.Slip) == 0, Tap: save(seat.Slip)}.Draw(f, f.RightGap(&row, 168))
			touch.Caption(f, f.Narrow(row, 6), name, "Empty")
			continue
		}
		touch.Button{Name: "Place " + name, Label: "Place", Kind: touch.Primary, Disabled: !v.table.Betting(), Tap: func() {
			v.closeDialog()
			v.bet(table.Place{Turn: v.turn(), Chips: saved})
		}}.Draw(f, f.RightGap(&row, 110))
		touch.Button{Name: "Forget " + name, Icon: touch.IconClose, Tap: save(nil)}.Draw(f, f.RightGap(&row, theme.Finger))
		touch.Caption(f, f.Narrow(row, 6), name+" · "+v.money.Short(saved.Total()), titles(saved))
	}
}

// titles names a slip's bets, as many as could fit on a line.
func titles(slip rules.Slip) string {
	var names []string
	for _, w := range slip[:min(len(slip), 12)] {
		names = append(names, w.Bet.Title())
	}
	return strings.Join(names, ", ")
}
