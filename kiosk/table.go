package kiosk

import (
	"context"
	"image"

	"roulette/engine/books"
	"roulette/engine/table"
	"roulette/kiosk/billboard"
	"roulette/kiosk/console"
	"roulette/kiosk/player"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
)

// Table is how the windows reach a table, in this process or on another machine.
type Table struct {
	// Connect returns a client for a post, to last until ctx ends.
	Connect func(ctx context.Context, post books.Post) table.Client
	// OnePost is set on a terminal, which may open no other screen than its own.
	OnePost bool
	// Pages, if set, makes the pages that each console has beside its own.
	Pages func(*stage.Feed) []console.Page
	// Ring, if set, draws lights round the player's wheel.
	Ring func(*stage.Frame, image.Rectangle)
}

// Local reaches a table in this process. Its players' screen is shared by all seats.
func Local(t *table.Table) Table {
	return Table{Connect: func(ctx context.Context, post books.Post) table.Client {
		conn := t.Connect(table.Grant{Post: post})
		context.AfterFunc(ctx, conn.Close)
		return conn
	}}
}

func (t Table) feed(ctx context.Context, s *stage.Stage, post books.Post) *stage.Feed {
	return stage.NewFeed(ctx, s, t.Connect(ctx, post))
}

// Show puts a post's screen in the main window.
func (k *Kiosk) Show(t Table, post books.Post) {
	switch post {
	case books.ConsolePost:
		k.Stage.Show(k.console(t, followContrast(t.feed(k.ctx, k.Stage, post)), nil))
	case books.BillboardPost:
		k.Stage.Show(billboard.New(followContrast(t.feed(k.ctx, k.Stage, post))).Draw)
	default:
		k.showPlayer(t)
	}
}

func (k *Kiosk) showPlayer(t Table) {
	var cloth stage.Screen
	options := player.Options{Ring: t.Ring}
	if !t.OnePost {
		desk := k.console(t, t.feed(k.ctx, k.Stage, books.ConsolePost), func() { k.Stage.Show(cloth) })
		k.staff = func() { k.Stage.Show(desk) }
		options.Staff = k.staff
	}
	cloth = player.New(t.feed(k.ctx, k.Stage, books.PlayerPost), options).Draw
	k.Stage.Show(cloth)
}

// CallStaff lays the console over the player's table that Show put up, as the Staff button does.
func (k *Kiosk) CallStaff() { k.staff() }

func (k *Kiosk) console(t Table, feed *stage.Feed, leave func()) stage.Screen {
	options := console.Options{Leave: leave, Quit: k.Quit}
	if t.Pages != nil {
		options.Pages = t.Pages(feed)
	}
	if !t.OnePost {
		options.OpenConsole = func() { k.OpenConsole(t) }
		options.OpenBillboard = func() { k.OpenBillboard(t) }
	}
	return console.New(feed, options).Draw
}

// OpenConsole shows the console in a window of its own.
func (k *Kiosk) OpenConsole(t Table) {
	k.openBeside(ConsoleTitle, func(ctx context.Context, s *stage.Stage) stage.Screen {
		return k.console(t, followContrast(t.feed(ctx, s, books.ConsolePost)), nil)
	})
}

// OpenBillboard shows the billboard in a window of its own.
func (k *Kiosk) OpenBillboard(t Table) {
	k.openBeside(BillboardTitle, func(ctx context.Context, s *stage.Stage) stage.Screen {
		return billboard.New(followContrast(t.feed(ctx, s, books.BillboardPost))).Draw
	})
}

// followContrast gives the table's palette to a window in which no player chooses one.
func followContrast(feed *stage.Feed) *stage.Feed {
	feed.OnChange(func(_, s *table.Snapshot) {
		palette := theme.Standard
		if s.Settings != nil && s.Settings.Screen.HighContrast {
			palette = theme.HighContrast
		}
		feed.Stage.SetPalette(palette)
	})
	return feed
}
