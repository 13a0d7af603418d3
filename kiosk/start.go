package kiosk

import (
	"errors"
	"io/fs"

	"roulette/engine/settings"
	"roulette/engine/table"
	"roulette/engine/wallet"
	"roulette/kiosk/paint"
	"roulette/kiosk/setup"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

// SetUp walks through a live table's first start in an empty folder, and calls
// created once the table exists. A table.toml that is already there gives the first values.
func (k *Kiosk) SetUp(dir string, created func()) error {
	start, err := settings.Load(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	k.Stage.Show(setup.New(start, func(chosen table.Setup, failed func(error)) {
		k.Stage.Go(func() func() {
			var err error
			if start != nil {
				err = chosen.Settings.Save(dir) // or the file would undo the choices made on screen
			}
			if err == nil {
				err = table.Create(dir, chosen, table.Options{})
			}
			if err != nil {
				return func() { failed(err) }
			}
			return created
		})
	}).Draw)
	return nil
}

// ShowLocked fills the screen with why the table in a folder cannot start, and what to do.
func (k *Kiosk) ShowLocked(dir string, cause error, retry func()) {
	advice := "Mend what the message names, then try again."
	if locked, ok := errors.AsType[*wallet.Locked](cause); ok {
		cause, advice = locked.Cause, touch.Punctuate(locked.Advice)
	}
	buttons := []touch.Button{{Label: "Shut down", Tap: k.Quit}, {Label: "Try again", Kind: touch.Primary, Tap: retry}}
	// No PIN can be checked without the journal, so a machine that starts
	// unattended, straight into the full screen, offers no way out.
	if k.options.FullScreen {
		k.Guard()
		buttons = buttons[1:]
	}
	k.main.SetFullScreen(true)
	k.Stage.Show(lockedScreen(dir, cause, advice, buttons))
}

func lockedScreen(dir string, cause error, advice string, buttons []touch.Button) stage.Screen {
	return func(f *stage.Frame) {
		r := f.Centred(f.Inset(f.Bounds, theme.Pad), 760, 570)
		emblem := f.Centred(f.TopGap(&r, 88), 88, 88)
		f.Box(emblem, 44, f.Warn.Fade(0.14), paint.Color{})
		touch.IconLock.Draw(f, f.Inset(emblem, 22), f.Warn)
		f.Text(f.Top(&r, 56), "This table is locked", f.Style(theme.Display, f.Ink).Centred())
		f.Text(f.TopGap(&r, 40), "No bets can be taken. Please call a supervisor.", f.Style(theme.Heading, f.Muted).Centred())
		touch.Buttons(f, f.Centred(f.BottomGap(&r, 64), 480, 64), buttons...)
		r = f.Inset(touch.Card(f, r, ""), 8)
		f.Text(f.Bottom(&r, 22), "Data folder: "+dir, f.Style(theme.Caption, f.Muted))
		for i, part := range f.Rows(r, 2) {
			f.Text(f.Top(&part, 24), []string{"WHAT IS WRONG", "WHAT TO DO"}[i], f.Style(theme.Overline, f.Gold))
			f.Paragraph(part, []string{touch.Sentence(cause), advice}[i], f.Style(theme.Label, f.Ink))
		}
	}
}
