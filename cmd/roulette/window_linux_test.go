package main

import (
	"io"
	"math"
	"os"
	"os/exec"
	"slices"
	"syscall"
	"testing"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

	"roulette/engine/wallet/disktest"
	"roulette/kiosk/screentest"
)

// desktop is a private X server for the real program.
type desktop struct {
	testing.TB
	display string
	server  *xgb.Conn
	root    xproto.Window
}

func newDesktop(t testing.TB) desktop {
	display, stop, err := screentest.StartDisplay("1280x720")
	succeeds(t, err)
	t.Cleanup(stop)
	xgb.Logger.SetOutput(io.Discard)
	server, err := xgb.NewConnDisplay(display)
	succeeds(t, err)
	t.Cleanup(server.Close)
	return desktop{t, display, server, xproto.Setup(server).DefaultScreen(server).Root}
}

// open starts a practice table, and returns once its cloth is on the screen.
func (d desktop) open(dir string) *disktest.Process {
	disktest.Until(d, "the last window has gone", func() bool { return !d.showsRed() })
	command := exec.Command("roulette", "--practice", "--data", dir)
	command.Env = append(os.Environ(), "DISPLAY="+d.display, "HOME="+d.TempDir())
	p := disktest.Start(d, command)
	disktest.Until(d, "the cloth is shown", func() bool { return d.showsRed() || p.Ended() })
	if p.Ended() {
		d.Fatal(p.Said())
	}
	return p
}

// showsRed looks along a line across the middle of the screen for a red number.
func (d desktop) showsRed() bool {
	line, err := xproto.GetImage(d.server, xproto.ImageFormatZPixmap, xproto.Drawable(d.root), 0, 360, 1280, 1, math.MaxUint32).Reply()
	succeeds(d, err)
	for pixel := range slices.Chunk(line.Data, 4) {
		if green, red := pixel[1], pixel[2]; red > 140 && green < 70 {
			return true
		}
	}
	return false
}

func (d desktop) closeWindows() {
	tree, err := xproto.QueryTree(d.server, d.root).Reply()
	succeeds(d, err)
	for _, window := range tree.Children {
		if state, err := xproto.GetWindowAttributes(d.server, window).Reply(); err == nil && state.MapState == xproto.MapStateViewable {
			succeeds(d, screentest.AskToClose(d.server, window))
		}
	}
}

func TestTheKioskEndsCleanly(t *testing.T) {
	room, dir := newDesktop(t), t.TempDir()
	for how, end := range map[string]func(*disktest.Process){
		"SIGTERM":            func(p *disktest.Process) { succeeds(t, p.Process.Signal(syscall.SIGTERM)) },
		"closing the window": func(*disktest.Process) { room.closeWindows() },
	} {
		p := room.open(dir)
		if !booksOf(t, dir).Running {
			t.Fatal("the start was not journaled")
		}
		end(p)
		if endsWith(t, p, 0, ""); booksOf(t, dir).Running {
			t.Errorf("after %s the stop was not journaled", how)
		}
	}
	soundBooks(t, dir)
}
