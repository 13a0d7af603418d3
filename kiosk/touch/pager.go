package touch

import (
	"fmt"
	"image"

	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
)

// Pager turns the pages of a list with large buttons, since a finger cannot scroll.
type Pager struct{ Page int }

// Draw shows the buttons, and returns the items of the current page as a half-open range.
func (p *Pager) Draw(f *stage.Frame, r image.Rectangle, items, perPage int) (from, to int) {
	perPage = max(perPage, 1)
	pages := max(1, (items+perPage-1)/perPage)
	p.Page = max(0, min(p.Page, pages-1))
	var back, next func()
	if p.Page > 0 {
		back = func() { p.Page-- }
	}
	if p.Page < pages-1 {
		next = func() { p.Page++ }
	}
	Turner(f, r, fmt.Sprintf("%d of %d", p.Page+1, pages), back, next)
	return p.Page * perPage, min(items, (p.Page+1)*perPage)
}

// List divides r into rows of a height in units and calls row for each item
// on the current page. It shows the buttons only if one page is not enough.
func (p *Pager) List(f *stage.Frame, r image.Rectangle, items int, height float64, row func(item int, r image.Rectangle)) {
	from, to := 0, items
	if items*f.Px(height) > r.Dy() {
		buttons := f.BottomGap(&r, theme.Finger)
		from, to = p.Draw(f, buttons, items, r.Dy()/f.Px(height))
	}
	for item := from; item < to; item++ {
		row(item, f.Top(&r, height))
	}
}

// Turner draws "Previous page" and "Next page" buttons either side of a
// caption. A nil function disables its button.
func Turner(f *stage.Frame, r image.Rectangle, caption string, back, next func()) {
	width := min(96, f.Units(r.Dx())/3.5)
	Button{Name: "Previous page", Icon: IconBack, Tap: back, Disabled: back == nil}.Draw(f, f.Left(&r, width))
	Button{Name: "Next page", Icon: IconNext, Tap: next, Disabled: next == nil}.Draw(f, f.Right(&r, width))
	f.Text(f.Narrow(r, 4), caption, f.Style(theme.Body, f.Muted).Centred())
	if back != nil {
		f.Shortcut(stage.PageUp, back)
	}
	if next != nil {
		f.Shortcut(stage.PageDown, next)
	}
}
