package kiosk

import (
	"context"
	"testing"

	"roulette/engine/books"
	"roulette/engine/link"
	"roulette/engine/table"
	"roulette/kiosk/screentest"
)

const breach = "Round 12 failed this terminal's check: the revealed seed does not hash to the commitment that was shown."

// alarmed is a terminal whose own check has failed.
type alarmed struct{ table.Client }

func (a alarmed) Watch(ctx context.Context) <-chan *table.Snapshot {
	raised := make(chan *table.Snapshot)
	go func() {
		defer close(raised)
		for s := range a.Client.Watch(ctx) {
			own := *s
			own.Link.Alarm = breach
			select {
			case raised <- &own:
			case <-ctx.Done():
			}
		}
	}()
	return raised
}

func TestAnAlarmShowsOnEveryPageOfTheConsole(t *testing.T) {
	for _, size := range screentest.Sizes {
		r := newRoom(t, screentest.Offscreen, size, 8)
		client := alarmed{r.table.Connect(table.Grant{Post: books.ConsolePost})}
		console := r.window(func(k *Kiosk) {
			k.Show(Table{OnePost: true, Connect: func(context.Context, books.Post) table.Client { return client }}, books.ConsolePost)
		})
		console.See("Staff only", "CHECK FAILED")
		signInAtRoom(console)
		console.See(breach)
		console.Review("alarm-console")
		console.Tap("Cash desk")
		console.See("Choose a seat", "CHECK FAILED")
	}
}

func TestTheLobbySaysWhyATerminalHasNoScreen(t *testing.T) {
	for _, size := range screentest.Sizes {
		r := newRoom(t, screentest.Offscreen, size, 8)
		for title, waiting := range map[string]*lobby{
			"Call a supervisor":         {alarm: breach},
			"This seat is not in use":   {seatless: true, status: link.Status{Online: true}},
			"This table does not match": {status: link.Status{Mismatch: true, Problem: "the table speaks another version"}},
		} {
			screen := r.window(func(k *Kiosk) { k.Stage.Show(waiting.draw) })
			screen.See(title)
			screen.Review("lobby-" + title)
		}
	}
}
