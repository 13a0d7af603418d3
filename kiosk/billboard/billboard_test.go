package billboard_test

import (
	"context"
	"image"
	"testing"
	"time"

	"roulette/engine/books"
	"roulette/engine/rules"
	"roulette/engine/settings"
	"roulette/engine/table"
	"roulette/kiosk/billboard"
	"roulette/kiosk/screentest"
	"roulette/kiosk/stage"
)

// script is a table that shows whatever it is sent.
type script struct {
	table.Client
	snapshots chan *table.Snapshot
}

func (s script) Watch(context.Context) <-chan *table.Snapshot { return s.snapshots }

func open(t *testing.T, size image.Point) (*screentest.Screen, func(table.Snapshot)) {
	s, source := stage.New(), script{snapshots: make(chan *table.Snapshot)}
	t.Cleanup(func() { close(source.snapshots) })
	now := time.Now()
	s.Clock = func() time.Time { return now }
	s.Show(billboard.New(stage.NewFeed(t.Context(), s, source)).Draw)
	return screentest.Offscreen(t, s, size), func(snapshot table.Snapshot) {
		snapshot.Settings, snapshot.Round = settings.Default("EUR"), 1284
		snapshot.Now, snapshot.Since, snapshot.Until = now, now.Add(-6*time.Second), now.Add(14*time.Second)
		source.snapshots <- &snapshot
	}
}

var history = []rules.Pocket{32, 20, 0, 17, 5, 26, 14, 9, 31, 36, 1, 12, 28, 7, 19, 4, 21, 33, 3, 10}

func TestTheBillboardFollowsARound(t *testing.T) {
	for _, size := range screentest.Sizes {
		screen, show := open(t, size)
		show(table.Snapshot{Phase: table.Open, History: history})
		screen.See("14 seconds left", "LAST NUMBER 32 red", "RED 55%", "BLACK 40%", "ODD 50%", "EVEN 45%", "€1 – €100", "predict nothing")
		screen.Review("billboard")
		show(table.Snapshot{Phase: table.Spinning, Ball: 23, History: history})
		screen.See("NO MORE BETS")
		screen.Gone("NUMBER")
		screen.Review("billboard-spin")
		show(table.Snapshot{Phase: table.Landed, Last: &books.Round{Pocket: 23}, History: append([]rules.Pocket{23}, history...)})
		screen.See("WINNING NUMBER 23 red")
	}
}

func TestScreenshots(t *testing.T) {
	screen, show := open(t, image.Pt(1024, 576))
	show(table.Snapshot{Phase: table.Open, History: history})
	screen.See("LAST NUMBER")
	screen.Illustrate("billboard")
}
