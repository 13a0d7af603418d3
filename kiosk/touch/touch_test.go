package touch_test

import (
	"errors"
	"image"
	"testing"

	"roulette/kiosk/screentest"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

func TestMain(m *testing.M) { screentest.Main(m) }

type gallery struct {
	taps, count, choice int
	on                  bool
	answer              string
	pager               touch.Pager
	prompt              touch.Prompt
	toast               touch.Toast
}

func (g *gallery) draw(f *stage.Frame) {
	r := touch.Card(f, f.Inset(f.Bounds, theme.Pad), "Controls")
	question := touch.Question{Title: "Question", Hint: "Anything but 13.", Answer: func(text string) error {
		if text == "13" {
			return errors.New("not that one")
		}
		g.answer = text
		g.toast.Say("Answered " + text)
		return nil
	}}
	touch.Buttons(f, f.TopGap(&r, theme.Button),
		touch.Button{Label: "Count", Kind: touch.Primary, Tap: func() { g.taps++ }},
		touch.Button{Label: "Text", Icon: touch.IconBook, Tap: func() { g.prompt.AskText(question, 5) }},
		touch.Button{Label: "Amount", Detail: "two decimals", Tap: func() { g.prompt.AskNumber(question, 3, 2) }},
		touch.Button{Label: "PIN", Kind: touch.Danger, Tap: func() { g.prompt.AskPIN(question, 6) }},
		touch.Button{Label: "Never", Disabled: true, Tap: func() { g.taps = -1 }})
	touch.Toggle{Label: "Sound", Detail: "Clicks and calls", On: g.on, Set: func(on bool) { g.on = on }}.Draw(f, f.TopGap(&r, theme.Button))
	touch.Steps("Seats", "some", g.count, 0, 2, 1, func(n int) { g.count = n }).Draw(f, f.TopGap(&r, theme.Button))
	touch.Choice(f, f.TopGap(&r, theme.Button), g.choice, func(n int) { g.choice = n },
		touch.Option[int]{Label: "First"}, touch.Option[int]{Label: "Second", Value: 1})
	for i, cell := range f.Columns(f.TopGap(&r, 32), int(touch.IconShield)) {
		touch.Icon(i+1).Draw(f, cell, f.Ink)
	}
	g.pager.List(f, r, 100, theme.Line, func(_ int, row image.Rectangle) { touch.Fact(f, row, "Stake", "€1,215.00", f.Gold) })
	g.prompt.Draw(f)
	g.toast.Draw(f)
}

func newGallery() (*gallery, *stage.Stage) {
	g, s := &gallery{}, stage.New()
	s.Show(g.draw)
	return g, s
}

func TestControlsInARealWindow(t *testing.T) {
	g, s := newGallery()
	screen := screentest.Open(t, s, image.Pt(1280, 720))
	screen.TapAt(screen.Find("Count").Min.Add(image.Pt(20, 20)), 25)
	screen.Tap("Sound", "Seats more", "Seats more", "Second", "Next page")
	screen.Keys(stage.Tab, stage.Enter, stage.Right, stage.Enter)
	screen.Type("Hi 5!!")
	screen.Review("keyboard")
	screen.Keys(stage.Enter)
	screen.See("Answered Hi 5!")
	screen.Review("gallery")
	screen.Do(func() {
		if g.taps != 26 || !g.on || g.count != 2 || g.choice != 1 || g.pager.Page != 1 {
			t.Errorf("the controls ended as %+v", g)
		}
	})
	if screen.Has("Seats more") || screen.Has("Never") {
		t.Error("a disabled button can be touched")
	}
}

func TestPrompts(t *testing.T) {
	for _, c := range []struct {
		open string
		keys []string
		want string
	}{
		{"Amount", []string{"0", "0", "7", ".", ".", "5", "0", "9"}, "7.50"},
		{"Amount", []string{".", "5"}, "0.5"},
		{"Amount", []string{"1", "2", "3", "4", "."}, "123"},
		{"Amount", []string{"1", "3", "Done", "Erase", "4"}, "14"},
		{"PIN", []string{"0", "0", "7", "Erase", "8"}, "008"},
		{"PIN", []string{"1", "3", "Done", "5"}, "5"},
		{"Text", []string{"z", "o", "More keys", "ë", "Space"}, "Zoë"},
		{"Text", []string{"More keys", "é", "é", "Erase"}, "É"},
	} {
		for _, size := range screentest.Sizes[2:] {
			g, s := newGallery()
			screen := screentest.Offscreen(t, s, size)
			screen.Tap(c.open)
			screen.Tap(c.keys...)
			screen.Review(c.open)
			if screen.Has("Count") {
				t.Error("a button under the dialog can be touched")
			}
			screen.Tap("Done")
			screen.Find("Count") // the dialog has gone
			if g.answer != c.want {
				t.Errorf("%v gave %q, want %q", c.keys, g.answer, c.want)
			}
		}
	}
}
