package main

import (
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"roulette/engine/wallet"
	"roulette/engine/wallet/disktest"
	"roulette/kiosk"
	"roulette/kiosk/layout"
	"roulette/kiosk/screentest"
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
