package console

import (
	"errors"
	"image"
	"slices"
	"strings"

	"roulette/engine/staff"
	"roulette/engine/table"
	"roulette/kiosk/form"
	"roulette/kiosk/paint"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

// staffPage lists the staff, and lets a supervisor change them.
type staffPage struct {
	*Console
	pager touch.Pager
}

var duties = map[staff.Role]string{
	staff.Croupier:   "Runs rounds, the cash desk and the shift.",
	staff.Supervisor: "Does all that the others do. Approves voids, corrections, adjustments and large amounts, and changes staff and settings.",
	staff.Technician: "Sets up and tests devices and the screen. Moves no money.",
}

func (p *staffPage) draw(f *stage.Frame, r image.Rectangle) {
	main, side := split(f, r, 380, 510)
	roster, allowed := p.seen.Roster, p.seen.Desk.User.Role == staff.Supervisor
	main = touch.Card(f, main, "Staff")
	if len(roster) == 0 {
		touch.Empty(f, main, touch.IconPerson, "A practice table needs no staff: its console opens without a PIN.")
	}
	p.pager.List(f, main, len(roster), 64, func(i int, row image.Rectangle) {
		member := roster[i]
		touch.Rule(f, row)
		row = f.Centred(row, f.Units(row.Dx()), theme.Finger)
		if allowed {
			touch.Button{Label: "Change", Name: member.Name, Tap: func() { p.edit(member) }}.Draw(f, f.RightGap(&row, 120))
		}
		if member == p.seen.Desk.User {
			touch.Badge(f, f.Centred(f.RightGap(&row, 100), 100, 26), "SIGNED IN", f.Good)
		}
		initial := f.Centred(f.LeftGap(&row, 44), 40, 40)
		f.Box(initial, 20, f.Raised, paint.Color{})
		f.Text(initial, strings.ToUpper(string([]rune(member.Name)[:1])), f.Style(theme.Heading, f.Gold).Centred())
		twoLines(f, row, member.Name, roleTitle(member.Role))
	})
	for i, cell := range f.Rows(side, len(staff.Roles)) {
		role := staff.Roles[i]
		inside := touch.Card(f, cell, "")
		add := touch.Button{Label: "Add a " + string(role), Icon: touch.IconPlus, Disabled: !allowed, Tap: func() { p.add(role) }}
		add.Draw(f, f.Bottom(&inside, theme.Finger))
		f.Text(f.Top(&inside, 26), roleTitle(role), f.Style(theme.Heading, f.Ink))
		f.Paragraph(inside, duties[role], f.Style(theme.Body, f.Muted))
	}
}

func (p *staffPage) add(role staff.Role) {
	form.AskName(&p.prompt, touch.Question{Title: "The new " + string(role) + "'s name", Action: "Next"}, func(name string) error {
		name = strings.Join(strings.Fields(name), " ")
		if slices.ContainsFunc(p.seen.Roster, func(m staff.Member) bool { return strings.EqualFold(m.Name, name) }) {
			return errors.New("someone on the staff has that name already")
		}
		form.AskNewPIN(&p.prompt, name+"'s PIN", func(pin staff.PIN) {
			p.send(table.Appoint{Name: name, Role: role, PIN: pin}, p.saying(name+" can now sign in."))
		})
		return nil
	})
}

func (p *staffPage) edit(member staff.Member) {
	appoint := func(change table.Appoint, news string) {
		p.dismiss()
		change.Name = member.Name
		p.send(change, p.saying(member.Name+" "+news))
	}
	remove := touch.Confirm{
		Title:  "Remove " + member.Name + "?",
		Text:   "They can no longer sign in. What they did stays in the journal under their name.",
		Action: touch.Button{Label: "Remove for good", Kind: touch.Danger, Tap: func() { appoint(table.Appoint{Role: member.Role, Dismiss: true}, "is removed.") }},
		Cancel: p.dismiss,
	}
	var roles []touch.Option[staff.Role]
	for _, role := range staff.Roles {
		roles = append(roles, touch.Option[staff.Role]{Label: roleTitle(role), Value: role})
	}
	p.dialog = func(f *stage.Frame) {
		r := touch.Dialog(f, member.Name, 560, touch.DialogChrome+2*theme.Button+theme.Pad, p.dismiss)
		touch.Choice(f, f.Top(&r, theme.Button), member.Role, func(role staff.Role) { appoint(table.Appoint{Role: role}, "is now a "+string(role)+".") }, roles...)
		touch.Buttons(f, f.Bottom(&r, theme.Button),
			touch.Button{Label: "New PIN", Icon: touch.IconLock, Tap: func() {
				p.dismiss()
				form.AskNewPIN(&p.prompt, member.Name+"'s new PIN", func(pin staff.PIN) { appoint(table.Appoint{Role: member.Role, PIN: pin}, "has a new PIN.") })
			}},
			touch.Button{Label: "Remove", Kind: touch.Danger, Tap: func() { p.dialog = remove.Draw }})
	}
}
