// Package setup is the first start of a live table: a few pages that choose
// its settings and its first supervisor.
package setup

import (
	"errors"
	"fmt"
	"image"
	"strconv"

	"roulette/engine/settings"
	"roulette/engine/table"
	"roulette/kiosk/art"
	"roulette/kiosk/form"
	"roulette/kiosk/paint"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

// Screen is the set-up in progress.
type Screen struct {
	create     func(table.Setup, func(error))
	steps      []step
	at         int
	draft      *settings.Settings
	supervisor table.Credentials
	creating   bool
	problem    string
	prompt     touch.Prompt
	wheel      art.WheelView
}

type step struct {
	title, lead string
	draw        func(*stage.Frame, image.Rectangle)
}

// New starts from the given settings, or with nil from the usual ones. create
// makes the table, and reports a failure on the window's thread.
func New(start *settings.Settings, create func(setup table.Setup, failed func(error))) *Screen {
	s := &Screen{create: create, draft: start}
	if start == nil {
		s.draft = settings.Default("EUR")
		// On a single screen, pacing by hand would take a PIN for every spin.
		s.draft.Pace.Timer = true
	}
	section := func(section form.Section, lead string) step {
		return step{section.Title, lead, func(f *stage.Frame, r image.Rectangle) {
			section.Draw(form.Form{Draft: s.draft, Prompt: &s.prompt}, f, r)
		}}
	}
	s.steps = []step{
		{"Currency", "The one choice that cannot be changed later.", s.drawCurrency},
		section(form.Table, "What it is called, and how many can play."),
		section(form.Game, "The wheel and its rules."),
		section(form.Chips, "Up to eight values."),
		section(form.Limits, "They hold for each seat and each position on the cloth."),
		section(form.Pace, "Pace by hand suits a croupier with a screen of their own."),
		{"Supervisor", "The first member of staff, who can appoint the others.", s.drawSupervisor},
	}
	return s
}

// Draw is the stage.Screen.
func (s *Screen) Draw(f *stage.Frame) {
	r := f.Bounds
	if f.Portrait() {
		s.drawProgress(f, f.Top(&r, 420))
	} else {
		s.drawProgress(f, f.Left(&r, 340))
	}
	r = f.Centred(f.Inset(r, 1.5*theme.Pad), 900, 820)
	current := s.steps[s.at]
	f.Text(f.Top(&r, 22), fmt.Sprintf("STEP %d OF %d", s.at+1, len(s.steps)), f.Style(theme.Overline, f.Gold))
	f.Text(f.Top(&r, 40), current.title, f.Style(theme.Call, f.Ink))
	f.Text(f.TopGap(&r, 30), current.lead, f.Style(theme.Body, f.Muted))

	buttons := f.BottomGap(&r, 64)
	touch.Button{Label: "Back", Icon: touch.IconBack, Disabled: s.at == 0, Tap: func() { s.at, s.problem = s.at-1, "" }}.Draw(f, f.Left(&buttons, 180))
	next := touch.Button{Label: "Continue", Kind: touch.Primary, Type: theme.Heading, Tap: s.next}
	if s.at == len(s.steps)-1 {
		next.Label = "Create the table"
	}
	next.Draw(f, f.Right(&buttons, 260))
	touch.Problem(f, f.Bottom(&r, 44), s.problem, "")
	current.draw(f, touch.Card(f, f.Top(&r, f.Units(r.Dy())-theme.Gap), ""))
	s.prompt.Draw(f)
	if s.creating {
		f.Modal()
	}
}

func (s *Screen) next() {
	err := s.draft.Validate()
	last := s.at == len(s.steps)-1
	if err == nil && last && (s.supervisor.Name == "" || s.supervisor.PIN == "") {
		err = errors.New("give the supervisor a name and a PIN: there is no default one")
	}
	s.problem = ""
	switch {
	case err != nil:
		s.problem = form.Explain(err)
	case !last:
		s.at++
	default:
		s.creating = true
		s.create(table.Setup{Settings: s.draft.Clone(), Supervisor: s.supervisor}, func(err error) {
			s.creating, s.problem = false, touch.Sentence(err)
		})
	}
}

func (s *Screen) drawProgress(f *stage.Frame, r image.Rectangle) {
	f.Fill(r, f.Bar)
	r = f.Inset(r, 2*theme.Pad)
	var wheel image.Rectangle
	if f.Portrait() {
		wheel = f.Right(&r, 340)
	} else {
		wheel = f.Bottom(&r, 276)
	}
	s.wheel.Draw(f, wheel, &table.Snapshot{Settings: s.draft}, f.Now, true)
	f.Text(f.Top(&r, 34), "Set up a live table", f.Style(theme.Title, f.Ink))
	f.Text(f.TopGap(&r, 26), "For real money, with named staff.", f.Style(theme.Body, f.Muted))
	for i, step := range s.steps {
		line := f.Top(&r, 41)
		mark, face, ink, words := strconv.Itoa(i+1), paint.Color{}, f.Muted, f.Muted
		if i < s.at {
			mark, ink = "✓", f.Good
		} else if i == s.at {
			face, ink, words = f.Gold, f.OnGold, f.Ink
		}
		disc := f.Centred(f.LeftGap(&line, 28), 28, 28)
		f.Box(disc, 14, face, f.Edge)
		f.Text(disc, mark, f.Style(theme.Strong, ink).Centred())
		f.Text(line, step.title, f.Style(theme.Label, words))
	}
}
