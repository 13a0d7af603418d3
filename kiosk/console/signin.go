package console

import (
	"image"
	"slices"
	"time"

	"roulette/engine/staff"
	"roulette/engine/table"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

// abandoned is how long the sign-in page covers a player's table with no one touching it.
const abandoned = 30 * time.Second

func (c *Console) drawSignIn(f *stage.Frame, r image.Rectangle) {
	picture := r
	if f.Portrait() {
		picture = f.TopGap(&r, 480)
	} else {
		r = f.RightGap(&picture, 720)
	}
	c.wheel.Draw(f, f.Centred(picture, 470, 470), c.seen, c.feed.Now(f), c.seen.Settings.Screen.ReducedMotion)
	r = f.Inset(touch.Card(f, f.Centred(r, 688, pinPadHeight+touch.DialogChrome), ""), 6)
	head := f.TopGap(&r, theme.Finger)
	if c.options.Leave != nil {
		touch.Button{Label: "Back to the table", Icon: touch.IconBack, Tap: c.leave}.Draw(f, f.Right(&head, pinPadWidth))
		f.Shortcut(stage.Escape, c.leave)
		until := c.feed.Stage.LastInput().Add(abandoned)
		if f.WakeAt(until); !f.Now.Before(until) && !c.feed.Stage.LastInput().IsZero() {
			c.feed.Stage.Post(c.leave)
		}
	}
	f.Text(head, "Staff only", f.Style(theme.Title, f.Ink))
	if c.seen.Link.Offline {
		touch.Empty(f, r, touch.IconPlug, "This console has lost the table, and is trying again.")
		return
	}
	c.door.draw(f, r, c.seen.Roster, "Choose your name and key in your PIN.", "Sign in", func(credentials table.Credentials) {
		c.carry(table.Request{Key: table.NewKey(), Command: table.SignIn{Credentials: credentials}}, nil,
			func(err error) { c.door.problem = touch.Sentence(err) })
	})
	if c.busy {
		f.Modal()
	}
}

const pinPadWidth, pinPadHeight = 320, 430

// pinPad takes a name from a list, and a PIN.
type pinPad struct {
	name, pin, problem string
	pager              touch.Pager
}

func (p *pinPad) draw(f *stage.Frame, r image.Rectangle, members []staff.Member, hint, action string, submit func(table.Credentials)) {
	if len(members) == 0 {
		touch.Empty(f, r, touch.IconPerson, "No one else on the staff can do this. A supervisor can add people on the Staff page.")
		return
	}
	if len(members) == 1 {
		p.name = members[0].Name
	}
	keys := f.Right(&r, pinPadWidth)
	f.Right(&r, theme.Pad)
	touch.Problem(f, f.Top(&r, 60+theme.Gap), p.problem, hint)
	p.pager.List(f, r, len(members), theme.Button+4, func(i int, row image.Rectangle) {
		member := members[i]
		touch.Button{
			Label: member.Name, Detail: roleTitle(member.Role), Chosen: member.Name == p.name,
			Tap: func() { *p = pinPad{name: member.Name, pager: p.pager} },
		}.Draw(f, f.Top(&row, theme.Button-2))
	})

	ready := len(p.pin) >= staff.MinPIN && slices.ContainsFunc(members, func(m staff.Member) bool { return m.Name == p.name })
	enter := func() {
		credentials := table.Credentials{Name: p.name, PIN: staff.PIN(p.pin)}
		p.pin, p.problem = "", ""
		submit(credentials)
	}
	touch.Readout(f, f.TopGap(&keys, 60), touch.Masked(p.pin), "PIN")
	touch.Button{Label: action, Kind: touch.Primary, Disabled: !ready, Tap: enter}.Draw(f, f.BottomGap(&keys, theme.Button))
	touch.Keypad{Text: &p.pin, Digits: staff.MaxPIN, Verbatim: true}.Draw(f, keys)
	if ready {
		f.Shortcut(stage.Enter, enter)
	}
}

func roleTitle(role staff.Role) string { return touch.Capital(string(role)) }
