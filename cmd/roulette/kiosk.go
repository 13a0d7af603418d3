package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"os"
	"strconv"
	"strings"

	"roulette/cmd/internal/cli"
	"roulette/engine/books"
	"roulette/engine/table"
	"roulette/engine/wallet"
	"roulette/kiosk"
)

// windowFlags are shared by the commands that open a window.
type windowFlags struct {
	Fullscreen bool       `help:"Fill the screen. A live table always does."`
	Size       windowSize `default:"1280x720" placeholder:"WxH" help:"The size of each window in pixels, such as 1920x1080 or 1080x1920."`
}

func (w windowFlags) options() kiosk.Options {
	return kiosk.Options{Size: image.Point(w.Size), FullScreen: w.Fullscreen}
}

type windowSize image.Point

func (s *windowSize) UnmarshalText(text []byte) error {
	const least, most = 480, 8192
	width, height, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x", " ", "").Replace(string(text)), "x")
	s.X, _ = strconv.Atoi(width)
	s.Y, _ = strconv.Atoi(height)
	if min(s.X, s.Y) < least || max(s.X, s.Y) > most {
		return fmt.Errorf("%q is not a size such as 1920x1080, with each side from %d to %d", text, least, most)
	}
	return nil
}

type kioskCommand struct {
	Practice bool   `help:"Play with credits on a practice table, with no set-up and no PIN."`
	Data     string `placeholder:"DIR" help:"The table's data folder. Default: roulette/live or roulette/practice in the XDG data folder."`
	windowFlags
	Console   bool `help:"Also open the croupier's console in a window of its own."`
	Billboard bool `help:"Also open the billboard, for the room."`
}

func (kioskCommand) Help() string {
	return `The first start without --practice sets a live table up on screen. With no display, --practice plays twenty rounds in the terminal.

Example: roulette --practice --size 1920x1080`
}

// roundsWithoutDisplay is how many rounds show a practice table at work in a terminal.
const roundsWithoutDisplay = 20

func (c *kioskCommand) Run() error {
	run := &kioskRun{kioskCommand: c, dir: cmp.Or(c.Data, defaultFolder(c.Practice))}
	if !kiosk.HasDisplay() {
		if !c.Practice {
			return fmt.Errorf("%w (roulette serve runs a table without one)", kiosk.ErrNoDisplay)
		}
		fmt.Fprintf(os.Stderr, "There is no display, so %d practice rounds are played here in the terminal.\n", roundsWithoutDisplay)
		return (&simulateCommand{Data: run.dir, Rounds: roundsWithoutDisplay, Seats: 1}).Run()
	}
	// Fyne catches signals only once its window is up, and the table opens before that.
	ctx, stop := cli.Interruptible()
	defer stop()
	// Whoever starts a practice table or a second process is at a terminal. A
	// live table may have only its screen, so its troubles are shown there too.
	if run.open(); run.failure != nil && (c.Practice || errors.Is(run.failure, wallet.ErrInUse)) {
		return folderError(run.failure)
	}
	err := kiosk.Run(ctx, c.options(), run.show)
	if run.house != nil {
		return errors.Join(err, run.house.close())
	}
	return errors.Join(err, folderError(run.failure))
}

// kioskRun takes a data folder from set-up, or from being locked, to play.
type kioskRun struct {
	*kioskCommand
	dir      string
	house    *house
	practice bool  // what the journal says, whatever the flag does
	failure  error // why there is no house
}

func (r *kioskRun) open() {
	if r.house, r.failure = openHouse(r.dir, r.Practice); r.failure != nil {
		return
	}
	r.house.followDoor()
	conn := r.house.table.Connect(table.Grant{Post: books.BillboardPost})
	defer conn.Close()
	snapshot, err := conn.Snapshot(context.Background())
	r.practice = err == nil && snapshot.Practice
}

func (r *kioskRun) show(k *kiosk.Kiosk) {
	again := func() {
		r.open()
		r.show(k)
	}
	firstStart := func() {
		if again(); r.house != nil && !r.Console {
			k.CallStaff()
		}
	}
	if errors.Is(r.failure, wallet.ErrNoTable) {
		if r.failure = k.SetUp(r.dir, firstStart); r.failure == nil {
			return
		}
	}
	if r.failure != nil {
		fmt.Fprintf(os.Stderr, "roulette: the table is locked: %v\n", r.failure)
		k.ShowLocked(r.dir, r.failure, again)
		return
	}
	if !r.practice {
		k.Guard()
	}
	screens := r.house.screens(k)
	k.Show(screens, books.PlayerPost)
	if r.Console {
		k.OpenConsole(screens)
	}
	if r.Billboard {
		k.OpenBillboard(screens)
	}
}
