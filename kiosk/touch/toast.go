package touch

import (
	"time"

	"roulette/kiosk/paint"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
)

// Toast is a message that leaves by itself and takes no touches.
type Toast struct {
	text  string
	bad   bool
	until time.Time
}

// Say shows news.
func (t *Toast) Say(text string) { *t = Toast{text: text} }

// Warn shows why something was refused.
func (t *Toast) Warn(text string) { *t = Toast{text: text, bad: true} }

// Draw shows the message, if there is one, over the last numbers in the top
// bar, where it hides neither the countdown nor a control. Draw it last.
func (t *Toast) Draw(f *stage.Frame) {
	if t.text == "" {
		return
	}
	if t.until.IsZero() {
		t.until = f.Now.Add(3*time.Second + time.Duration(len(t.text))*40*time.Millisecond)
	}
	if !f.Now.Before(t.until) {
		*t = Toast{}
		return
	}
	f.WakeAt(t.until)
	icon, colour := IconTick, f.Good
	if t.bad {
		icon, colour = IconWarning, f.Warn
	}
	const side = 22
	r := f.Inset(f.Bounds, 5)
	if f.Portrait() {
		f.Top(&r, 52)
	} else {
		f.Left(&r, f.Units(r.Dx())/2+theme.PhasePill/2+theme.Gap)
	}
	style, chrome := f.Style(theme.Strong, f.Ink), f.Px(side)+f.Px(theme.Gap)+2*f.Px(theme.Pad)
	lines := min(6, len(style.Wrap(t.text, float64(r.Dx()-chrome))))
	words := f.Units(lines * style.LineHeight())
	r = f.Top(&r, max(50, words+theme.Gap))
	type shadowKey struct{}
	panel := r
	f.Draw(f.Inset(panel, -16), shadowKey{}, func(c paint.Canvas) { c.Glow(panel, theme.Radius*f.Unit, 15*f.Unit, f.Scrim) })
	f.Box(r, theme.Radius, f.Bar.Mix(colour, 0.12), colour)
	r = f.Narrow(r, theme.Pad)
	icon.Draw(f, f.LeftGap(&r, side), colour)
	f.Paragraph(f.Centred(r, f.Units(r.Dx()), words), t.text, style)
}
