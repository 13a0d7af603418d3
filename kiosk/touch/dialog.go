package touch

import (
	"cmp"
	"image"

	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
)

const dialogPad = 22

// DialogChrome is the height, in units, that a dialog's title and margins take.
const DialogChrome = 2*dialogPad + theme.Finger + theme.Gap

// Dialog dims and disables everything drawn so far, puts a panel of at most
// this size in units over it, and returns the room inside. Its "Close" button
// and Escape call dismiss; with nil it cannot be dismissed. A touch outside
// does nothing, so a stray finger loses no typing.
func Dialog(f *stage.Frame, title string, width, height float64, dismiss func()) image.Rectangle {
	f.Modal()
	f.Fill(f.Bounds, f.Scrim)
	panel := f.Centred(f.Inset(f.Bounds, theme.Pad), width, height)
	f.Box(panel, theme.Radius*1.5, f.Card, f.Edge)
	inside := f.Inset(panel, dialogPad)
	head := f.TopGap(&inside, theme.Finger)
	if dismiss != nil {
		Button{Name: "Close", Icon: IconClose, Tap: dismiss}.Draw(f, f.RightGap(&head, theme.Finger))
		f.Shortcut(stage.Escape, dismiss)
	}
	f.Text(head, title, f.Style(theme.Title, f.Ink))
	return inside
}

// Confirm is a dialog that asks before something is done.
type Confirm struct {
	Title, Text string
	Action      Button
	Cancel      func()
}

// Draw adds the dialog to the frame.
func (c Confirm) Draw(f *stage.Frame) {
	const width = 560
	style := f.Style(theme.Body, f.Muted)
	lines := len(style.Wrap(c.Text, float64(f.Px(width)-2*f.Px(dialogPad))))
	r := Dialog(f, c.Title, width, DialogChrome+f.Units(lines*style.LineHeight())+2*theme.Gap+theme.Button, c.Cancel)
	c.Action.Kind = cmp.Or(c.Action.Kind, Primary)
	Buttons(f, f.BottomGap(&r, theme.Button), Button{Label: "Cancel", Tap: c.Cancel}, c.Action)
	f.Paragraph(r, c.Text, style)
}
