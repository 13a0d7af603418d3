// Package screentest drives the kiosk's screens in tests: in real windows on
// a private X server, touched through xdotool, or quickly with no window.
package screentest

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"github.com/jezek/xgb"
)

// StartDisplay starts an Xvfb server with a screen such as "1920x1080", and
// returns the value for DISPLAY.
func StartDisplay(screen string) (display string, stop func(), err error) {
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", screen+"x24", "-nolisten", "tcp", "-noreset")
	endWithParent(server)
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		return "", nil, fmt.Errorf("start Xvfb (Debian package xvfb): %w", err)
	}
	stop = func() {
		_ = server.Process.Signal(syscall.SIGTERM)
		_ = server.Wait()
	}
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		stop()
		return "", nil, fmt.Errorf("no display number came from Xvfb: %w", err)
	}
	return ":" + strings.TrimSpace(number), stop, nil
}

// Main runs a package's tests beside a Fyne app on a private display. Call it
// from TestMain, because Fyne needs the main thread. Tests that open windows
// share one pointer, so they must not be parallel.
func Main(m *testing.M) {
	display, stop, err := StartDisplay("1920x1920")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Setenv("DISPLAY", display)
	os.Setenv("FYNE_SCALE", "1")
	xgb.Logger.SetOutput(io.Discard) // it remarks on every connection that needs no password
	application := app.New()
	application.NewWindow("keeps the app running between tests")
	status := make(chan int, 1)
	application.Lifecycle().SetOnStarted(func() {
		go func() {
			status <- m.Run()
			fyne.Do(application.Quit)
		}()
	})
	application.Run()
	stop()
	select {
	case code := <-status:
		os.Exit(code)
	default:
		fmt.Fprintln(os.Stderr, "the app quit before its tests ended")
		os.Exit(1)
	}
}
