package console

import (
	"fmt"
	"image"

	"roulette/engine/books"
	"roulette/engine/table"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

// listing says how to fetch and draw one kind of thing from the journal, newest first.
type listing[T any] struct {
	ask    func(before int64, limit int) table.Command
	items  func(table.Reply) []T
	place  func(T) int64 // what to ask for older items before
	height float64
	row    func(image.Rectangle, T)
	icon   touch.Icon
	empty  string
}

// list pages through the journal by place rather than by count, so that its
// thousandth page costs what its first does.
type list[T any] struct {
	starts  []int64 // of the pages after the first, up to the one on show
	asked   question
	waiting bool
	shown   question // the one that items answer
	items   []T      // one more than a page, if there are older ones
	problem string
}

// question is all that a page's contents depend on.
type question struct {
	before  int64
	limit   int
	entries books.Seq
	phase   table.Phase
}

func (l *list[T]) draw(c *Console, f *stage.Frame, r image.Rectangle, of listing[T]) {
	turner := f.BottomGap(&r, theme.Finger)
	rows := min(max(1, r.Dy()/f.Px(of.height)), table.MaxPage-1)
	q := question{limit: rows + 1, entries: c.seen.Desk.Entries, phase: c.seen.Phase}
	if len(l.starts) > 0 {
		q = question{limit: rows + 1, before: l.starts[len(l.starts)-1]}
	}
	if q != l.asked && !l.waiting {
		l.asked, l.waiting = q, true
		c.feed.Send(of.ask(q.before, q.limit), func(reply table.Reply, err error) {
			l.items, l.waiting, l.shown, l.problem = of.items(reply), false, q, ""
			if err != nil {
				l.problem = touch.Sentence(err)
			}
		})
	}

	var newer, older func()
	if len(l.starts) > 0 {
		newer = func() { l.starts = l.starts[:len(l.starts)-1] }
	}
	if len(l.items) > rows && l.shown.before == q.before {
		older = func() { l.starts = append(l.starts, of.place(l.items[rows-1])) }
	}
	touch.Turner(f, turner, fmt.Sprintf("Page %d", len(l.starts)+1), newer, older)
	switch {
	case l.problem != "":
		touch.Empty(f, r, touch.IconWarning, l.problem)
	case l.shown.limit > 0 && len(l.items) == 0:
		touch.Empty(f, r, of.icon, of.empty)
	default:
		for i, row := range stage.Divide(r, 1, rows, 0)[:min(rows, len(l.items))] {
			of.row(row, l.items[i])
		}
	}
}

// rowButton makes a list's row answer to a tap, and returns the room inside it.
func rowButton(f *stage.Frame, r image.Rectangle, name string, chosen bool, tap func()) image.Rectangle {
	touch.Rule(f, r)
	touch.Button{Name: name, Kind: touch.Quiet, Chosen: chosen, Tap: tap}.Draw(f, r)
	return f.Narrow(r, 8)
}

// twoLines draws a heading over a smaller line, in the middle of r's height.
func twoLines(f *stage.Frame, r image.Rectangle, first, second string) {
	r = f.Centred(r, f.Units(r.Dx()), 40)
	f.Text(f.Bottom(&r, 19), second, f.Style(theme.Caption, f.Muted))
	f.Text(r, first, f.Style(theme.Strong, f.Ink))
}

func pageBefore(before int64, limit int) table.Page {
	return table.Page{Before: books.Seq(before), Limit: limit}
}

func when(at books.Millis) string { return at.Time().Format("2 Jan 2006, 15:04:05") }
