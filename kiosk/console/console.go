// Package console is the croupier's screen: the round, the cash desk, recall,
// the journal, the shift, staff and settings. The table checks every
// permission; the console only asks for what a command will need.
package console

import (
	"image"
	"time"

	"roulette/engine/money"
	"roulette/engine/table"
	"roulette/kiosk/art"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

// Page is one entry of the console's menu. It is drawn only while someone is
// signed in, after the menu, so it may put dialogs over the whole window.
type Page struct {
	Title string
	Icon  touch.Icon
	Draw  func(*stage.Frame, image.Rectangle)
	// Hide, if set, runs when the page is left or the console locks.
	Hide func()
}

// Options are what the program around the console adds to it. Each may be nil.
type Options struct {
	Pages []Page
	// Leave puts the player's table back, where the console lies over it.
	Leave         func()
	OpenBillboard func()
	OpenConsole   func() // in a window of its own
	Quit          func()
}

// Console is the screen. Its methods run on the window's thread.
type Console struct {
	feed      *stage.Feed
	options   Options
	seen      *table.Snapshot // what the frame on show was drawn from
	wheel     art.WheelView
	toast     touch.Toast
	awakeAt   time.Time
	noticedAt time.Time // of the last notice that was shown
	// unconfirmed offers cash that may or may not have moved. It outlasts a lock.
	unconfirmed stage.Screen
	*visit
}

// visit is all that is forgotten when the console locks.
type visit struct {
	pages  []Page
	page   int
	dialog func(*stage.Frame)
	prompt touch.Prompt
	busy   bool // a command is on its way, so fingers must wait
	door   pinPad
	cash   *cashPage
}

// New makes a console for the table behind a feed, whose client has the console's post.
func New(feed *stage.Feed, options Options) *Console {
	c := &Console{feed: feed, options: options}
	c.forget()
	feed.OnChange(func(before, after *table.Snapshot) {
		if before != nil && before.Desk != nil && after.Desk == nil {
			c.leave()
		}
	})
	return c
}

// freshNotice is how long after it was given a notice is still worth showing.
const freshNotice = 2 * time.Minute

func (c *Console) announce(f *stage.Frame) {
	notice := c.seen.Notice
	if !notice.At.Equal(c.noticedAt) && c.feed.Now(f).Sub(notice.At) < freshNotice {
		c.toast.Say(notice.Text)
	}
	c.noticedAt = notice.At
}

func (c *Console) forget() {
	if c.visit != nil {
		c.turnTo(0)
	}
	c.toast = touch.Toast{}
	c.visit = &visit{cash: &cashPage{Console: c}}
	c.pages = []Page{
		{Title: "Table", Icon: touch.IconWheel, Draw: (&tablePage{Console: c}).draw},
		{Title: "Cash desk", Icon: touch.IconCash, Draw: c.cash.draw, Hide: c.cash.clear},
		{Title: "Shift", Icon: touch.IconClock, Draw: (&shiftPage{Console: c}).draw},
		{Title: "Recall", Icon: touch.IconSearch, Draw: (&recallPage{Console: c}).draw},
		{Title: "Journal", Icon: touch.IconBook, Draw: (&journalPage{Console: c}).draw},
		{Title: "Staff", Icon: touch.IconPerson, Draw: (&staffPage{Console: c}).draw},
	}
	c.pages = append(c.pages, c.options.Pages...)
	c.pages = append(c.pages, Page{Title: "Terminals", Icon: touch.IconScreen, Draw: (&terminalsPage{Console: c}).draw})
	c.pages = append(c.pages, Page{Title: "Settings", Icon: touch.IconSliders, Draw: (&settingsPage{Console: c}).draw})
}

// cashDesk is the cash desk's place among the pages.
const cashDesk = 1

func (c *Console) turnTo(page int) {
	if hide := c.pages[c.page].Hide; hide != nil && page != c.page {
		hide()
	}
	c.page = page
}

func (c *Console) leave() {
	c.forget()
	if c.options.Leave != nil {
		c.options.Leave()
	}
}

func (c *Console) lock() {
	c.feed.Send(table.SignOut{}, nil)
	c.leave()
}

// Draw is the stage.Screen.
func (c *Console) Draw(f *stage.Frame) {
	if c.seen = c.feed.Snapshot(); c.seen == nil {
		return
	}
	r, bar := f.Bounds, float64(theme.TopBar)
	if f.Portrait() {
		bar = 108
	}
	art.TopBar(f, f.Top(&r, bar), c.seen, c.feed.Now(f))
	r = f.Inset(r, theme.Pad)
	if c.seen.Desk == nil {
		c.drawSignIn(f, r)
		return
	}
	c.stayAwake(f)
	c.announce(f)
	c.drawMenu(f, &r)
	c.pages[c.page].Draw(f, r)
	if c.dialog != nil {
		c.dialog(f)
	}
	c.prompt.Draw(f)
	if c.unconfirmed != nil {
		c.unconfirmed(f)
	}
	if c.busy {
		f.Modal()
	}
	c.toast.Draw(f)
}

// stayAwake tells the table of touches that sent no command, which would otherwise count as idleness.
func (c *Console) stayAwake(f *stage.Frame) {
	const every = 5 * time.Second
	if touched := c.feed.Stage.LastInput(); touched.Sub(c.awakeAt) >= every {
		c.awakeAt = f.Now
		c.feed.Send(table.StayAwake{}, nil)
	}
}

func (c *Console) currency() money.Currency { return c.seen.Settings.Currency }

func (c *Console) dismiss() { c.dialog = nil }

// split parts a page into its main area and a side one: to the right, or in portrait below.
func split(f *stage.Frame, r image.Rectangle, width, height float64) (main, side image.Rectangle) {
	if f.Portrait() {
		side = f.BottomGap(&r, height)
	} else {
		side = f.RightGap(&r, width)
	}
	return r, side
}
