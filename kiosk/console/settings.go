package console

import (
	"cmp"
	"image"

	"roulette/engine/settings"
	"roulette/engine/staff"
	"roulette/engine/table"
	"roulette/kiosk/form"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

// settingsPage edits table.toml.
type settingsPage struct {
	*Console
	section     int
	base, draft *settings.Settings // what the table had when editing began, and the edited copy
}

func (p *settingsPage) draw(f *stage.Frame, r image.Rectangle) {
	saved := cmp.Or(p.seen.Desk.Pending, p.seen.Settings)
	// Another console's change shows at once, unless there are edits here to lose.
	if p.draft == nil || !p.base.Equal(saved) && (p.draft.Equal(p.base) || p.draft.Equal(saved)) {
		p.base, p.draft = saved, saved.Clone()
	}
	sections := []form.Section{form.Table, form.Game, form.Chips, form.Limits, form.Pace, form.Screen, {Title: "Windows", Draw: p.drawWindows}}
	tabs := make([]touch.Option[int], len(sections))
	for i, section := range sections {
		tabs[i] = touch.Option[int]{Label: section.Title, Value: i}
	}
	touch.Choice(f, f.TopGap(&r, theme.Button), p.section, func(i int) { p.section = i }, tabs...)

	foot, edited := f.BottomGap(&r, 64), !p.draft.Equal(p.base)
	status, colour, err := "Changes are journaled, and apply between rounds.", f.Muted, p.draft.Validate()
	switch {
	case err != nil:
		status, colour = form.Explain(err), f.Warn
	case edited:
		status, colour = "Not saved yet.", f.Gold
	case p.seen.Desk.Pending != nil:
		status, colour = "Saved. In force from the next round.", f.Good
	}
	touch.Buttons(f, f.RightGap(&foot, 320),
		touch.Button{Label: "Discard", Disabled: !edited, Tap: func() { p.draft = nil }},
		touch.Button{Label: "Save", Kind: touch.Primary, Disabled: !edited || err != nil, Tap: func() { p.save(saved) }})
	drawMessage(f, f.Narrow(foot, 4), status, f.Style(theme.Body, colour))
	sections[p.section].Draw(form.Form{Draft: p.draft, Prompt: &p.prompt}, f, f.Narrow(touch.Card(f, r, ""), 6))
}

func (p *settingsPage) save(saved *settings.Settings) {
	// These have pages of their own, which may have changed them meanwhile.
	kept := saved.Clone()
	p.draft.Devices, p.draft.Terminals, p.draft.Screen.Corners = kept.Devices, kept.Terminals, kept.Screen.Corners
	p.send(table.Configure{Settings: p.draft.Clone()}, p.saying("The settings are saved."))
}

func (p *settingsPage) drawWindows(_ form.Form, f *stage.Frame, r image.Rectangle) {
	offer := func(name, detail string, button touch.Button) {
		button.Disabled = button.Disabled || button.Tap == nil
		button.Draw(f, form.Row(f, &r, name, detail))
	}
	offer("Billboard", "Results and limits for the room", touch.Button{Label: "Open the billboard", Icon: touch.IconScreen, Tap: p.options.OpenBillboard})
	offer("Second screen", "A console beside the players' table", touch.Button{Label: "Open a console window", Icon: touch.IconScreen, Tap: p.options.OpenConsole})
	offer("The program", "For a supervisor or a technician", touch.Button{
		Label: "Shut down", Kind: touch.Danger, Disabled: p.options.Quit == nil || !p.seen.Desk.User.Role.Covers(staff.Technician),
		Tap: func() {
			p.dialog = touch.Confirm{
				Title:  "Shut the program down?",
				Text:   "Balances and the shift are kept. Chips on the cloth go back to their seats.",
				Action: touch.Button{Label: "Shut down now", Kind: touch.Danger, Tap: p.options.Quit},
				Cancel: p.dismiss,
			}.Draw
		},
	})
}
