// Package form edits a table's settings by touch, for the first start and for the console.
package form

import (
	"errors"
	"fmt"
	"image"
	"strconv"

	"roulette/engine/money"
	"roulette/engine/settings"
	"roulette/engine/staff"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

// Form changes a draft in place. Its owner draws the Prompt, and validates the
// draft as a whole, since limits pass through impossible states while they are edited.
type Form struct {
	Draft  *settings.Settings
	Prompt *touch.Prompt
}

// Section is a page of the form.
type Section struct {
	Title string
	Draw  func(Form, *stage.Frame, image.Rectangle)
}

// The sections.
var (
	Table  = Section{"Table", Form.table}
	Game   = Section{"Game", Form.game}
	Chips  = Section{"Chips", Form.chips}
	Limits = Section{"Limits", Form.limits}
	Pace   = Section{"Pace", Form.pace}
	Screen = Section{"Screen", Form.screen}
)

const rowHeight = theme.Button + 2*theme.Pad

func row(f *stage.Frame, r *image.Rectangle) image.Rectangle {
	line := f.Top(r, rowHeight)
	touch.Rule(f, line)
	return f.Centred(line, f.Units(line.Dx()), theme.Button)
}

// Row cuts a line off r, names it, and returns the place for its control.
func Row(f *stage.Frame, r *image.Rectangle, name, detail string) image.Rectangle {
	line := row(f, r)
	control := f.RightGap(&line, controlWidth(f, line))
	touch.Caption(f, line, name, detail)
	return control
}

func controlWidth(f *stage.Frame, line image.Rectangle) float64 {
	return min(400, f.Units(line.Dx())*0.48)
}

func toggle(f *stage.Frame, r *image.Rectangle, name, detail string, value *bool) {
	touch.Toggle{Label: name, Detail: detail, On: *value, Set: func(on bool) { *value = on }}.Draw(f, row(f, r))
}

// scale is the range of a whole number, and how it is written.
type scale struct {
	low, high, step int
	format          string
}

func steps(f *stage.Frame, r *image.Rectangle, name, detail string, value *int, s scale) {
	stepper := touch.Steps(name, fmt.Sprintf(s.format, *value), *value, s.low, s.high, s.step, func(n int) { *value = n })
	stepper.Draw(f, Row(f, r, name, detail))
}

func (o Form) count(f *stage.Frame, r *image.Rectangle, name, detail string, value *int, most int) {
	question := touch.Question{Title: name, Hint: fmt.Sprintf("From 1 to %d.", most), Text: strconv.Itoa(*value), Answer: func(text string) error {
		n, _ := strconv.Atoi(text)
		if n < 1 || n > most {
			return fmt.Errorf("key in a number from 1 to %d", most)
		}
		*value = n
		return nil
	}}
	touch.Field{Label: name, Value: question.Text, Tap: func() { o.Prompt.AskNumber(question, 4, 0) }}.Draw(f, Row(f, r, name, detail))
}

// AskNewPIN asks for a PIN twice, and hands it on if it is valid and was the same both times.
func AskNewPIN(prompt *touch.Prompt, title string, chosen func(staff.PIN)) {
	hint := fmt.Sprintf("%d to %d digits.", staff.MinPIN, staff.MaxPIN)
	prompt.AskPIN(touch.Question{Title: title, Hint: hint, Action: "Next", Answer: func(first string) error {
		if err := staff.PIN(first).Check(); err != nil {
			return err
		}
		prompt.AskPIN(touch.Question{Title: "The same PIN again", Hint: "To be sure of it.", Answer: func(second string) error {
			if second != first {
				return errors.New("that is not the same PIN: try again, or close this and start afresh")
			}
			chosen(staff.PIN(first))
			return nil
		}}, staff.MaxPIN)
		return nil
	}}, staff.MaxPIN)
}

// AskName asks for the name of a table or a person.
func AskName(prompt *touch.Prompt, q touch.Question, chosen func(string) error) {
	q.Answer = func(name string) error {
		if err := settings.CheckText("a name", name, settings.MaxName); err != nil {
			return err
		}
		return chosen(name)
	}
	prompt.AskText(q, settings.MaxName)
}

var errZero = errors.New("the amount must be more than zero")

func (o Form) amount(f *stage.Frame, r image.Rectangle, name string, value *money.Amount) {
	currency := o.Draft.Currency
	touch.Field{Label: name, Value: currency.Short(*value), Tap: func() {
		o.Prompt.AskAmount(touch.Question{Title: name, Text: currency.Plain(*value)}, currency, func(a money.Amount) error {
			if a == 0 {
				return errZero
			}
			*value = a
			return nil
		})
	}}.Draw(f, r)
}

var keyNames = map[string]string{
	"limits.straight_max": "A number", "limits.dozen_max": "Dozens and columns",
	"limits.even_money_max": "Even money", "limits.round_max": "A whole round",
}

// Explain words a draft's fault with the name that the form gives the setting.
func Explain(err error) string {
	if fault, ok := errors.AsType[*settings.Error](err); ok && keyNames[fault.Key] != "" {
		return keyNames[fault.Key] + ": " + fault.Problem + "."
	}
	return touch.Sentence(err)
}
