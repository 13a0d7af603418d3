package touch

import (
	"cmp"
	"image"
	"strings"

	"roulette/engine/money"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
)

// Prompt is a dialog that asks for one thing: words, a number or a PIN. A
// screen keeps one, opens it with an Ask method, and draws it after the rest.
type Prompt struct {
	question Question
	open     bool
	keyboard *Keyboard
	keypad   Keypad
	secret   bool
	typed    string
	replace  bool // the first key replaces the number that was offered
	problem  string
}

// Question is what a Prompt asks.
type Question struct {
	Title, Hint string
	Text        string   // the answer to start from
	Action      string   // the button's label; "Done" unless set
	Verbatim    bool     // a number keeps its leading zeros, as 00 must
	Suggestions []string // answers that one tap fills in
	// Answer takes what was typed. An error is shown and keeps the prompt open.
	// It may ask the next question.
	Answer func(text string) error

	currency money.Currency // if the number is an amount
}

// AskText asks for up to limit characters.
func (p *Prompt) AskText(q Question, limit int) {
	*p = Prompt{question: q, open: true, keyboard: &Keyboard{Text: q.Text, Limit: limit, Shift: q.Text == ""}}
}

// AskNumber asks for a number with at most so many digits before and after the point.
func (p *Prompt) AskNumber(q Question, digits, decimals int) {
	*p = Prompt{question: q, open: true, replace: q.Text != "", keypad: Keypad{Text: &p.typed, Digits: digits, Decimals: decimals, Verbatim: q.Verbatim}}
}

// AskPIN asks for up to so many digits, and hides them.
func (p *Prompt) AskPIN(q Question, digits int) {
	*p = Prompt{question: q, open: true, secret: true, keypad: Keypad{Text: &p.typed, Digits: digits, Verbatim: true}}
}

// Close puts the prompt away and forgets what was typed.
func (p *Prompt) Close() { *p = Prompt{} }

func (p *Prompt) submit() {
	asked, text := *p, p.typed
	if p.keyboard != nil {
		text = p.keyboard.Trimmed()
	} else if p.replace {
		text = p.question.Text
	}
	p.Close()
	if !asked.secret && asked.keyboard == nil {
		text = strings.TrimSuffix(text, ".")
	}
	if err := asked.question.Answer(text); err != nil {
		*p = asked
		p.problem = Sentence(err)
		if p.secret {
			p.typed = ""
		}
	}
}

// Draw adds the dialog to the frame, if it is open.
func (p *Prompt) Draw(f *stage.Frame) {
	if !p.open {
		return
	}
	const hint, readout = 50, 60
	q := p.question
	width, keys := 440.0, 4*62.0+3*theme.Gap
	if p.keyboard != nil {
		width, keys = 900, KeyboardHeight
	}
	height := DialogChrome + hint + readout + keys + theme.Button + 2*theme.Gap
	if len(q.Suggestions) > 0 {
		height += theme.Finger + theme.Gap
	}
	r := Dialog(f, q.Title, width, height, p.Close)
	Problem(f, f.Top(&r, hint), p.problem, q.Hint)
	action := Button{Label: cmp.Or(q.Action, "Done"), Kind: Primary, Tap: p.submit}
	entry, bottom := f.TopGap(&r, readout), f.BottomGap(&r, theme.Button)
	p.drawSuggestions(f, &r)
	if p.keyboard != nil {
		Readout(f, entry, p.keyboard.Text, "Type here")
		p.keyboard.Draw(f, r)
	} else {
		Readout(f, entry, p.shown(), "")
		p.keypad.Draw(f, r)
	}
	action.Draw(f, bottom)
	f.Shortcut(stage.Enter, p.submit)
}

func (p *Prompt) shown() string {
	p.replace = p.replace && p.typed == ""
	text := p.typed
	if p.replace {
		text = p.question.Text
	}
	switch {
	case p.secret:
		return Masked(text)
	case p.question.currency != "":
		return Keying(text, p.question.currency)
	}
	return text
}

func (p *Prompt) drawSuggestions(f *stage.Frame, r *image.Rectangle) {
	var buttons []Button
	for _, text := range p.question.Suggestions {
		buttons = append(buttons, Button{Label: text, Type: theme.Strong, Tap: func() {
			if p.typed = text; p.keyboard != nil {
				p.keyboard.Text = text
			}
		}})
	}
	if buttons != nil {
		Buttons(f, f.TopGap(r, theme.Finger), buttons...)
	}
}
