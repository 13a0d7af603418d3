package player

import (
	"fmt"
	"image"

	"roulette/engine/table"
	"roulette/kiosk/art"
	"roulette/kiosk/sound"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

// tab is one page of a dialog.
type tab struct {
	title string
	draw  func(*view, image.Rectangle)
}

// drawDialog repeats the phase beside its title, so that a player who is reading still sees the countdown.
func (v *view) drawDialog(title string, width, height float64) image.Rectangle {
	f := v.f
	r := touch.Dialog(f, title, width, height, v.closeDialog)
	head := image.Rect(r.Min.X, r.Min.Y-f.Px(theme.Gap+theme.Finger), r.Max.X-f.Px(theme.Finger+theme.Pad), r.Min.Y-f.Px(theme.Gap))
	art.PhasePill(f, f.Centred(f.Right(&head, 260), 260, 36), v.table, v.now)
	return r
}

// drawTabs shows the chosen page under a row of titles, and under it any refusal,
// since the dialog hides the usual place for one.
func (v *view) drawTabs(r image.Rectangle, tabs []tab, chosen *int) {
	options := make([]touch.Option[int], len(tabs))
	for i, t := range tabs {
		options[i] = touch.Option[int]{Label: t.title, Value: i}
	}
	touch.Choice(v.f, v.f.TopGap(&r, theme.Finger), *chosen, func(i int) { *chosen = i }, options...)
	v.f.Top(&r, 4)
	tabs[*chosen].draw(v, r)
	if v.notices.lasts == replyLasts {
		v.drawMessage(v.f.Bottom(&r, 40), v.passing())
	}
}

func (s *Screen) openMenu() {
	s.notices.forgetRefusal()
	var chosen int
	tabs := []tab{
		{"Rules", (*view).drawRules},
		{"My rounds", new(pastRounds).draw},
		{"Statistics", func(v *view, r image.Rectangle) { art.Statistics(v.f, r, v.settings.Wheel, v.table.History) }},
		{"My limits", (*view).drawLimits},
		{"Comfort", (*view).drawComfort},
	}
	s.dialog = func(v *view) {
		height := 688.0
		if v.parts.Portrait {
			height = 980
		}
		r := v.drawDialog("Menu", 1080, height)
		touch.Buttons(v.f, v.f.BottomGap(&r, theme.Finger), v.errands()...)
		v.drawTabs(r, tabs, &chosen)
	}
}

// errands are what a player can ask of the house.
func (v *view) errands() []touch.Button {
	buttons := []touch.Button{
		{Label: "Call the croupier", Icon: touch.IconBell, Tap: func() { v.summon(table.WantsHelp) }},
		{Label: "Ask to cash out", Icon: touch.IconCash, Disabled: !v.seat.Taken(), Tap: func() { v.summon(table.WantsCashOut) }},
	}
	if v.table.Practice {
		buttons = append(buttons, touch.Button{Label: "More play credits", Icon: touch.IconPlus, Tap: func() {
			v.closeDialog()
			v.send(table.TopUp{Seat: v.seat.Number}, func() { v.say("Your play credits have been topped up.") })
		}})
	}
	return buttons
}

// settingRow is the height of one setting in the menu, in units.
const settingRow = 72

// setting cuts a ruled row off the top of r.
func (v *view) setting(r *image.Rectangle) image.Rectangle {
	row := v.f.Top(r, settingRow)
	touch.Rule(v.f, row)
	return v.f.Centred(row, v.f.Units(row.Dx()), theme.Button)
}

func (v *view) drawComfort(r image.Rectangle) {
	f, c := v.f, &v.comfort
	r = f.Narrow(r, max(0, f.Units(r.Dx())-720)/2)
	row, volume := v.setting(&r), "Off"
	if c.volume > 0 {
		volume = fmt.Sprintf("%d%%", c.volume)
	}
	touch.Steps("Volume", volume, c.volume, 0, 100, 10, func(n int) {
		c.volume = n
		v.sound(sound.Chip)
	}).Draw(f, f.RightGap(&row, 220))
	touch.Caption(f, row, "Volume", "Chips, the ball and the croupier's calls")
	touch.Toggle{Label: "High contrast", Detail: "White and yellow on black", On: c.highContrast, Set: func(on bool) { c.highContrast = on }}.Draw(f, v.setting(&r))
	touch.Toggle{Label: "Reduced motion", Detail: "The wheel and the chips stay still", On: c.reducedMotion, Set: func(on bool) { c.reducedMotion = on }}.Draw(f, v.setting(&r))
	f.Top(&r, theme.Pad)
	f.Text(f.Top(&r, theme.Line), "With a keyboard", f.Style(theme.Label, f.Ink))
	touch.Note(f, &r, keyHelp, f.Style(theme.Body, f.Muted))
}
