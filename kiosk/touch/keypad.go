package touch

import (
	"image"
	"strings"
	"unicode/utf8"

	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
)

// Keypad edits a number or a PIN, by touch or from a real keyboard.
type Keypad struct {
	Text     *string
	Digits   int  // the most digits before the point
	Decimals int  // the most after it; with none, "Clear" takes the point's place
	Verbatim bool // keep leading zeros, as in a PIN
}

// Draw adds the twelve keys to the frame.
func (k Keypad) Draw(f *stage.Frame, r image.Rectangle) {
	for i, cell := range f.Grid(r, 3, 4) {
		key := stage.Key("123456789.0<"[i])
		button := Button{Label: string(key), Type: theme.Title, skipFocus: true}
		switch {
		case key == '<':
			key, button.Label, button.Name, button.Icon = stage.Backspace, "", "Erase", IconErase
		case key == '.' && k.Decimals == 0:
			key, button.Label, button.Type = stage.Delete, "Clear", theme.Label
		}
		button.Tap = func() { k.press(key) }
		button.Draw(f, cell)
	}
	f.OnKey(k.press)
}

func (k Keypad) press(key stage.Key) bool {
	whole, fraction, pointed := strings.Cut(*k.Text, ".")
	switch {
	case key == stage.Backspace:
		*k.Text = dropLast(*k.Text)
	case key == stage.Delete:
		*k.Text = ""
	case key == '.' || key == ',':
		if k.Decimals > 0 && !pointed {
			*k.Text = max(whole, "0") + "."
		}
	case key < '0' || key > '9':
		return false
	case *k.Text == "0" && !k.Verbatim:
		*k.Text = string(key)
	case pointed && len(fraction) < k.Decimals, !pointed && len(whole) < k.Digits:
		*k.Text += string(key)
	}
	return true
}

func dropLast(text string) string {
	_, size := utf8.DecodeLastRuneInString(text)
	return text[:len(text)-size]
}

// Readout shows what has been typed, or a placeholder until something has.
func Readout(f *stage.Frame, r image.Rectangle, text, placeholder string) {
	f.Box(r, theme.Radius, f.Bar, f.Gold.Fade(0.6))
	r = f.Narrow(r, theme.Pad)
	if text == "" {
		f.Text(r, placeholder, f.Style(theme.Label, f.Faint).Centred())
		return
	}
	style := f.Style(theme.Figure, f.Ink).Centred()
	// The end is where the typing is, so that is the part to keep in view.
	for runes := []rune(text); len(runes) > 1 && style.Width(text) > float64(r.Dx())*1.3; {
		runes = runes[1:]
		text = "…" + string(runes)
	}
	f.Text(r, text, style)
}

// Masked hides a PIN behind dots, for a Readout.
func Masked(pin string) string { return strings.TrimSpace(strings.Repeat("● ", len(pin))) }

// Problem says what is wrong with an entry, or gives a hint while nothing is.
func Problem(f *stage.Frame, r image.Rectangle, problem, hint string) {
	colour := f.Muted
	if problem != "" {
		hint, colour = problem, f.Warn
	}
	f.Paragraph(r, hint, f.Style(theme.Body, colour))
}
