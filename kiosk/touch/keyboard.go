package touch

import (
	"image"
	"strings"
	"unicode"
	"unicode/utf8"

	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
)

// Each layer has four rows; the last is shorter, to leave room for Shift and Erase.
var layers = [][4]string{
	{"1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm"},
	{"!?@#%&*()/", "+=_:;\"€$£¥", "áàâäãåæçéè", "êëíîïñß"},
	{"óòôöõøœúùû", "üýąćčďęěğı", "łńňőřśšşťű", "ůźżžășț"},
}

var nextLayer = []string{"#+é", "öłš", "abc"}

// Keyboard edits a line of text, by touch or from a real keyboard.
type Keyboard struct {
	Text  string
	Limit int  // the most characters
	Shift bool // the next letter is a capital
	layer int
}

// KeyboardHeight is the height, in units, at which a Keyboard's keys are comfortable.
const KeyboardHeight = 5*theme.Button + 4*keyGap

const keyGap = 7

// Draw adds the keys to the frame. Each is found by its small letter, or as
// "Shift", "Erase", "Space" or "More keys".
func (k *Keyboard) Draw(f *stage.Frame, r image.Rectangle) {
	gap := f.Px(keyGap)
	rows := stage.Divide(r, 1, 5, gap)
	draw := func(b Button, cell image.Rectangle) {
		b.skipFocus = true
		b.Draw(f, cell)
	}
	character := func(char rune, cell image.Rectangle) {
		shown := char
		if k.Shift {
			shown = unicode.ToUpper(char)
		}
		draw(Button{Label: string(shown), Name: string(char), Type: theme.Heading, Tap: func() { k.press(stage.Key(shown)) }}, cell)
	}
	// Twenty half-keys to a row let the wide keys line up with the others.
	span := func(row, from, to int) image.Rectangle {
		halves := stage.Divide(rows[row], 20, 1, gap)
		return halves[from].Union(halves[to-1])
	}
	for row, characters := range layers[k.layer] {
		runes := []rune(characters)
		for i, char := range runes {
			from := 10 - len(runes) + 2*i
			character(char, span(row, from, from+2))
		}
	}
	draw(Button{Label: "⇧", Name: "Shift", Type: theme.Heading, Chosen: k.Shift, Tap: func() { k.Shift = !k.Shift }}, span(3, 0, 3))
	draw(Button{Name: "Erase", Icon: IconErase, Tap: func() { k.press(stage.Backspace) }}, span(3, 17, 20))
	draw(Button{Label: nextLayer[k.layer], Name: "More keys", Tap: func() { k.layer = (k.layer + 1) % len(layers) }}, span(4, 0, 3))
	character('-', span(4, 3, 5))
	draw(Button{Label: "Space", Tap: func() { k.press(' ') }}, span(4, 5, 13))
	character(',', span(4, 13, 15))
	character('.', span(4, 15, 17))
	draw(Button{Label: "Clear", Tap: func() { k.press(stage.Delete) }}, span(4, 17, 20))
	f.OnKey(k.press)
}

func (k *Keyboard) press(key stage.Key) bool {
	switch {
	case key == stage.Backspace:
		k.Text = dropLast(k.Text)
	case key == stage.Delete:
		k.Text = ""
	case key < 0 || !unicode.IsPrint(rune(key)):
		return false
	case utf8.RuneCountInString(k.Text) < k.Limit:
		k.Text += string(key)
		k.Shift = false
	}
	return true
}

// Trimmed is the text without spaces at its ends.
func (k *Keyboard) Trimmed() string { return strings.TrimSpace(k.Text) }
