package main

import (
	"image"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

	"roulette/engine/wallet"
	"roulette/engine/wallet/disktest"
	"roulette/kiosk"
	"roulette/kiosk/layout"
	"roulette/kiosk/screentest"
	"roulette/kiosk/theme"
)

func TestTheKioskSurvivesAKillInMidSpin(t *testing.T) {
	display, stop, err := screentest.StartDisplay("1280x720")
	succeeds(t, err)
	defer stop()
	t.Setenv("DISPLAY", display)
	t.Setenv("HOME", t.TempDir())
	dir := filepath.Join(t.TempDir(), "practice")
	succeeds(t, os.Mkdir(dir, 0o700))
	succeeds(t, os.WriteFile(filepath.Join(dir, "table.toml"), []byte("currency = 'credits'\n[pace]\ntimer = true\nspin_seconds = 30\n"), 0o600))
	xdotool := func(args ...string) {
		t.Helper()
		succeeds(t, exec.CommandContext(t.Context(), "xdotool", args...).Run())
	}
	open := func() (*exec.Cmd, *disktest.Process) {
		command := exec.Command("roulette", "--practice", "--data", dir, "--fullscreen")
		process := disktest.Start(t, command)
		disktest.Until(t, "the window", func() bool {
			if process.Ended() {
				t.Fatal(process.Said())
			}
			return exec.Command("xdotool", "search", "--onlyvisible", "--name", "^"+kiosk.MainTitle+"$").Run() == nil && wallet.Exists(dir)
		})
		return command, process
	}

	_, first := open()
	parts := layout.Arrange(image.Pt(1280, 720), 1)
	disktest.Until(t, "a round to be played by touch", func() bool {
		for _, part := range []image.Rectangle{parts.Cloth, parts.Go} {
			at := part.Min.Add(part.Size().Div(2))
			xdotool("mousemove", strconv.Itoa(at.X), strconv.Itoa(at.Y), "mousedown", "1", "mousemove_relative", "3", "2", "mouseup", "1")
			time.Sleep(100 * time.Millisecond)
		}
		return booksOf(t, dir).Meters.Rounds > 0
	})
	second := disktest.Start(t, exec.Command("roulette", "--practice", "--data", dir))
	if disktest.Until(t, "a second process to end", second.Ended); second.Status() != 1 || !strings.Contains(second.Said(), "another roulette process") {
		t.Errorf("a second process ended with %d: %s", second.Status(), second.Said())
	}
	first.Kill()
	settled := booksOf(t, dir)

	command, again := open()
	succeeds(t, command.Process.Signal(syscall.SIGTERM))
	if disktest.Until(t, "a clean end", again.Ended); again.Status() != 0 {
		t.Fatalf("SIGTERM gave status %d: %s", again.Status(), again.Said())
	}
	after := booksOf(t, dir)
	if report := soundBooks(t, dir); report.Rounds != 1 || report.RestartCount != 1 || after.Running || after.Seats[0].Balance != settled.Seats[0].Balance {
		t.Errorf("after the restart: %+v", report)
	}
}

func TestALiveTableIsDrawnOverTheWholeScreen(t *testing.T) {
	display, stop, err := screentest.StartDisplay("1920x1080")
	succeeds(t, err)
	defer stop()
	t.Setenv("DISPLAY", display)
	t.Setenv("HOME", t.TempDir())
	dir := filepath.Join(t.TempDir(), "live")
	setup := exec.Command("roulette", "setup", "--data", dir, "--supervisor", "Supervisor A", "--currency", "EUR")
	setup.Stdin = strings.NewReader("4071\n")
	succeeds(t, setup.Run())
	server, err := xgb.NewConn()
	succeeds(t, err)
	defer server.Close()

	defer disktest.Start(t, exec.Command("roulette", "--data", dir)).Kill()
	root, bar := xproto.Setup(server).DefaultScreen(server).Root, theme.Standard.Bar
	disktest.Until(t, "the top bar to reach the screen's corner", func() bool {
		corner, err := xproto.GetImage(server, xproto.ImageFormatZPixmap, xproto.Drawable(root), 1918, 1, 1, 1, math.MaxUint32).Reply()
		succeeds(t, err)
		return [3]byte(corner.Data) == [3]byte{bar.B, bar.G, bar.R}
	})
}
