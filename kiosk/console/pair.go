package console

import (
	"cmp"
	"image"
	"slices"
	"strconv"
	"strings"

	"roulette/engine/books"
	"roulette/engine/pairing"
	"roulette/engine/table"
	"roulette/kiosk/form"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

// askCode offers only the characters that a code can have, and moves on once they make one.
func (p *terminalsPage) askCode() {
	var typed, problem string
	erase := func() { typed, problem = typed[:max(0, len(typed)-1)], "" }
	add := func(character string) {
		if len(typed) < pairing.Length {
			typed += character
		}
		if len(typed) < pairing.Length {
			return
		}
		code, err := pairing.Parse(typed)
		if err == nil && !slices.ContainsFunc(p.seen.Desk.Applicants, func(a table.Applicant) bool { return a.Tag == code.Tag() }) {
			err = table.ErrNotWaiting
		}
		if err != nil {
			problem = touch.Sentence(err)
			return
		}
		p.choosePost(table.Pair{Code: typed})
	}
	p.dialog = func(f *stage.Frame) {
		r := touch.Dialog(f, "Pair a terminal", 720, touch.DialogChrome+44+64+4*62+4*theme.Gap, p.dismiss)
		touch.Problem(f, f.Top(&r, 44), problem, "Type the code from the terminal's own screen.")
		entry := f.TopGap(&r, 64)
		touch.Button{Name: "Erase", Icon: touch.IconErase, Tap: erase}.Draw(f, f.RightGap(&entry, 76))
		touch.Code(f, entry, typed)
		for i, cell := range f.Grid(r, 8, 4) {
			character := pairing.Alphabet[i : i+1]
			touch.Button{Label: character, Type: theme.Title, Tap: func() { add(character) }}.Draw(f, cell)
		}
		f.Shortcut(stage.Backspace, erase)
		f.OnKey(func(key stage.Key) bool {
			character := pairing.Tidy(string(rune(key)))
			known := character != "" && strings.Contains(pairing.Alphabet, character)
			if known {
				add(character)
			}
			return known
		})
	}
}

// choosePost finishes a pairing, or changes one.
func (p *terminalsPage) choosePost(pair table.Pair) {
	var pager touch.Pager
	before := pair.Terminal
	assign := func(post books.Post, seat books.SeatNumber) func() {
		return func() {
			pair.Post, pair.Seat = post, seat
			if pair.Name == "" || strings.HasPrefix(pair.Name, before.Title()) {
				pair.Name = p.seen.Desk.FreeName(pair.Terminal)
			}
			p.dismiss()
			p.send(pair, p.saying("The terminal is now "+pair.Name+"."))
		}
	}
	p.dialog = func(f *stage.Frame) {
		const columns, mostRows = 8, 4
		seats := p.seen.Settings.Seats
		rows := min((seats+columns-1)/columns, mostRows)
		height := touch.DialogChrome + float64(rows+1)*(theme.Button+theme.Gap) + 2*30
		if seats > columns*rows {
			height += theme.Finger + theme.Gap
		}
		if pair.Key != "" {
			height += theme.Button + theme.Pad
		}
		r := touch.Dialog(f, cmp.Or(pair.Name, "What is this terminal for?"), 720, height, p.dismiss)
		if pair.Key != "" {
			p.drawChanges(f, f.Bottom(&r, theme.Button), before)
			f.Bottom(&r, theme.Pad)
		}
		f.Text(f.Top(&r, 30), "STAFF OR THE ROOM", f.Style(theme.Overline, f.Muted))
		touch.Buttons(f, f.TopGap(&r, theme.Button),
			touch.Button{Label: "Console", Icon: touch.IconPerson, Chosen: before.Post == books.ConsolePost, Tap: assign(books.ConsolePost, 0)},
			touch.Button{Label: "Billboard", Icon: touch.IconScreen, Chosen: before.Post == books.BillboardPost, Tap: assign(books.BillboardPost, 0)})
		f.Text(f.Top(&r, 30), "A PLAYER'S SEAT", f.Style(theme.Overline, f.Muted))
		from, to := 0, seats
		if seats > columns*rows {
			from, to = pager.Draw(f, f.BottomGap(&r, theme.Finger), seats, columns*rows)
		}
		for i, cell := range f.Grid(r, columns, rows)[:to-from] {
			seat := books.SeatNumber(from + i + 1)
			button := touch.Button{Label: strconv.Itoa(int(seat)), Chosen: before.Seat == seat, Tap: assign(books.PlayerPost, seat)}
			if button.Name = "Seat " + button.Label; !button.Chosen && slices.ContainsFunc(p.seen.Desk.Terminals, func(t table.TerminalStatus) bool { return t.Seat == seat }) {
				button.Detail = "has one"
			}
			button.Draw(f, cell)
		}
	}
}

func (p *terminalsPage) drawChanges(f *stage.Frame, r image.Rectangle, terminal books.Terminal) {
	rename := func() {
		p.dismiss()
		form.AskName(&p.prompt, touch.Question{Title: "The terminal's name", Text: terminal.Name}, func(name string) error {
			terminal.Name = name
			p.send(table.Pair{Terminal: terminal}, nil)
			return nil
		})
	}
	revoke := touch.Confirm{
		Title: "Revoke " + terminal.Name + "?",
		Text:  "It is cut off at once, and shows a new code. Chips and credit stay with the seat.",
		Action: touch.Button{Label: "Revoke it", Kind: touch.Danger, Tap: func() {
			p.dismiss()
			p.send(table.Pair{Terminal: terminal, Revoke: true}, p.saying(terminal.Name+" is revoked."))
		}},
		Cancel: p.dismiss,
	}
	touch.Buttons(f, r, touch.Button{Label: "Rename", Tap: rename}, touch.Button{Label: "Revoke", Kind: touch.Danger, Tap: func() { p.dialog = revoke.Draw }})
}
