package console

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"roulette/engine/settings"
	"roulette/engine/staff"
	"roulette/engine/table"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

// terminalsPage shows who is connected, and lets a supervisor pair, move and revoke terminals.
type terminalsPage struct {
	*Console
	pager touch.Pager
}

func (p *terminalsPage) draw(f *stage.Frame, r image.Rectangle) {
	main, side := split(f, r, 380, 360)
	var pair, network image.Rectangle
	if f.Portrait() {
		halves := f.Columns(side, 2)
		pair, network = halves[0], halves[1]
	} else {
		network = f.BottomGap(&side, 330)
		pair = side
	}
	p.drawList(f, main)
	p.drawPairing(f, touch.Card(f, pair, "A new terminal"))
	p.drawNetwork(f, touch.Card(f, network, "Network"))
}

func (p *terminalsPage) allowed() bool { return p.seen.Desk.User.Role == staff.Supervisor }

func (p *terminalsPage) drawList(f *stage.Frame, r image.Rectangle) {
	terminals := slices.SortedFunc(slices.Values(p.seen.Desk.Terminals), func(a, b table.TerminalStatus) int {
		return cmp.Or(cmp.Compare(a.Seat, b.Seat), cmp.Compare(a.Name, b.Name))
	})
	if len(terminals) == 0 {
		touch.Empty(f, touch.Card(f, r, "Terminals"), touch.IconScreen, "No terminal is paired. Each can be one seat's table, a console or a billboard.")
		return
	}
	online := count(terminals, func(t table.TerminalStatus) bool { return t.Online })
	r = touch.Card(f, r, fmt.Sprintf("Terminals: %d of %d connected", online, len(terminals)))
	p.pager.List(f, r, len(terminals), 64, func(i int, row image.Rectangle) {
		t := terminals[i]
		touch.Rule(f, row)
		row = f.Centred(row, f.Units(row.Dx()), theme.Finger)
		if p.allowed() {
			touch.Button{Label: "Change", Name: "Change " + t.Name, Tap: func() { p.choosePost(table.Pair{Terminal: t.Terminal}) }}.Draw(f, f.RightGap(&row, 120))
		}
		state, colour := "OFFLINE", f.Warn
		if t.Online {
			state, colour = "CONNECTED", f.Good
		}
		touch.Badge(f, f.Centred(f.RightGap(&row, 116), 116, 26), state, colour)
		touch.IconScreen.Draw(f, f.Centred(f.LeftGap(&row, 40), 26, 26), colour)
		detail := "id " + t.ID()
		if !strings.HasPrefix(t.Name, t.Title()) {
			detail = t.Title() + " · " + detail
		}
		twoLines(f, row, t.Name, detail)
	})
}

func (p *terminalsPage) drawPairing(f *stage.Frame, r image.Rectangle) {
	door, waiting := p.seen.Desk.Door, len(p.seen.Desk.Applicants)
	pair := touch.Button{Label: "Pair a terminal", Icon: touch.IconPlus, Kind: touch.Primary, Disabled: !p.allowed() || waiting == 0, Tap: p.askCode}
	pair.Draw(f, f.BottomGap(&r, theme.Button))
	body := f.Style(theme.Body, f.Muted)
	switch {
	case door.Fault != "":
		f.Paragraph(r, "Terminals cannot connect: "+door.Fault+".", f.Style(theme.Body, f.Bad))
		return
	case door.Address == "":
		f.Paragraph(r, "Terminals are switched off, so this table listens on no port.", body)
		return
	}
	news, colour := "None is waiting yet.", f.Muted
	if waiting > 0 {
		news, colour = fmt.Sprintf("%d waiting to be paired", waiting), f.Gold
	}
	f.Text(f.Bottom(&r, 26), news, f.Style(theme.Strong, colour))
	command := "roulette terminal " + door.Address
	if door.Cluster {
		command = fmt.Sprintf("roulette terminal --table %s --cluster %s", p.seen.TableID, door.Address)
	}
	touch.Note(f, &r, "Run this on the other machine, and it shows a code for a supervisor to type here.", body)
	f.Paragraph(r, command, f.Style(theme.Strong, f.Ink))
}

func (p *terminalsPage) drawNetwork(f *stage.Frame, r image.Rectangle) {
	if door := p.seen.Desk.Door; door.Fixed {
		touch.Empty(f, r, touch.IconPlug, "The table is at "+door.Address+". That was chosen when roulette serve started, and cannot be changed here.")
		return
	}
	now := cmp.Or(p.seen.Desk.Pending, p.seen.Settings).Terminals
	detail := "Always encrypted"
	if now != p.seen.Settings.Terminals {
		detail = "From the next round"
	}
	touch.Toggle{Label: "Accept terminals", Detail: detail, On: now.Enabled, Set: func(on bool) {
		p.reroute(func(t *settings.Terminals) { t.Enabled = on })
	}}.Draw(f, f.TopGap(&r, theme.Button))
	field := func(label, hint, placeholder string, value func(*settings.Terminals) *string) {
		f.Text(f.Top(&r, 30), label, f.Style(theme.Caption, f.Muted))
		touch.Field{Label: label, Value: *value(&now), Placeholder: placeholder, Tap: func() {
			p.prompt.AskText(touch.Question{Title: label, Hint: hint, Text: *value(&now), Answer: func(text string) error {
				p.reroute(func(t *settings.Terminals) { *value(t) = text })
				return nil
			}}, 200)
		}}.Draw(f, f.TopGap(&r, theme.Button))
	}
	field("Where the table listens", "An address such as :4222 or 192.0.2.10:4222.", "", func(t *settings.Terminals) *string { return &t.Listen })
	field("Or the venue's NATS cluster", "Such as tls://nats.example:4222. Its credentials are set in "+settings.FileName+".", "None",
		func(t *settings.Terminals) *string { return &t.URL })
}

// reroute asks first if the change would cut anyone off.
func (p *terminalsPage) reroute(edit func(*settings.Terminals)) {
	before := cmp.Or(p.seen.Desk.Pending, p.seen.Settings)
	s := before.Clone()
	if edit(&s.Terminals); s.Terminals == before.Terminals {
		return
	}
	save := func() {
		p.dismiss()
		p.send(table.Configure{Settings: s}, nil)
	}
	if !slices.ContainsFunc(p.seen.Desk.Terminals, func(t table.TerminalStatus) bool { return t.Online }) {
		save()
		return
	}
	p.dialog = touch.Confirm{
		Title:  "Disconnect every terminal?",
		Text:   "Consoles on other machines lose the table too. They stay paired, but must be able to reach it under the new setting.",
		Action: touch.Button{Label: "Disconnect", Kind: touch.Danger, Tap: save},
		Cancel: p.dismiss,
	}.Draw
}
