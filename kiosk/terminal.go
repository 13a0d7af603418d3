package kiosk

import (
	"context"

	"roulette/engine/books"
	"roulette/engine/link"
	"roulette/engine/table"
	"roulette/kiosk/stage"
)

// station is the screen that a snapshot is for. It is zero for a seat that the table no longer has.
type station struct {
	table string
	post  books.Post
	seat  books.SeatNumber
}

func stationOf(s *table.Snapshot) station {
	switch {
	case s.Post != books.PlayerPost:
		return station{s.TableID, s.Post, 0}
	case len(s.Seats) == 1:
		return station{s.TableID, s.Post, s.Seats[0].Number}
	}
	return station{}
}

// stationed shows a screen only the snapshots of its own station, since a supervisor can move a terminal at any time.
type stationed struct {
	table.Client
	station
}

func (c stationed) Watch(ctx context.Context) <-chan *table.Snapshot {
	own := make(chan *table.Snapshot)
	go func() {
		defer close(own)
		for s := range c.Client.Watch(ctx) {
			if stationOf(s) != c.station {
				continue
			}
			select {
			case own <- s:
			case <-ctx.Done():
			}
		}
	}()
	return own
}

// terminal puts in the main window whichever screen its table has given it.
type terminal struct {
	*Kiosk
	screens Table
	link    *link.Terminal
	feed    *stage.Feed
	lobby   lobby
	showing station
	leave   context.CancelFunc // ends the screen on show
}

// ShowTerminal makes the main window a terminal's: its pairing code until it
// is paired, and then the screen of its post. Of screens, only the pages are used.
func (k *Kiosk) ShowTerminal(end *link.Terminal, route link.Route, screens Table) {
	t := &terminal{Kiosk: k, screens: screens, link: end, lobby: lobby{route: route}, leave: func() {}}
	t.feed = stage.NewFeed(k.ctx, k.Stage, end)
	t.feed.OnChange(func(_, _ *table.Snapshot) { t.choose() })
	k.Stage.Show(t.lobby.draw)
	go func() {
		for status := range end.Statuses(k.ctx) {
			k.Stage.Post(func() {
				t.lobby.status = status
				t.choose()
			})
		}
	}()
}

func (t *terminal) choose() {
	var due station
	// A lost link leaves a screen up, saying so. But only a live link puts one up.
	if s := t.feed.Snapshot(); s != nil && t.lobby.status.Paired && !t.lobby.status.Mismatch && (!s.Link.Offline || stationOf(s) == t.showing) {
		if due = stationOf(s); !s.Practice && !t.guarded {
			t.Guard()
		}
		t.lobby.seatless, t.lobby.alarm = due == station{}, ""
		if s.Post == books.BillboardPost && s.Link.Alarm != "" { // It shows the room no number that it cannot vouch for.
			due, t.lobby.alarm = station{}, s.Link.Alarm
		}
	}
	if due == t.showing {
		return
	}
	t.leave()
	if t.showing = due; due == (station{}) {
		t.Stage.Show(t.lobby.draw)
		return
	}
	scoped := *t.Kiosk
	scoped.ctx, t.leave = context.WithCancel(t.ctx)
	scoped.Show(Table{
		Connect: func(context.Context, books.Post) table.Client { return stationed{t.link, due} },
		OnePost: true, Pages: t.screens.Pages,
	}, due.post)
}
