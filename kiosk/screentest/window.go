package screentest

import (
	"fmt"
	"image"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"fyne.io/fyne/v2"

	"roulette/kiosk/stage"
)

var windowsOpened atomic.Int64

// Open shows a stage in a real window until the test ends. It needs Main.
func Open(t testing.TB, s *stage.Stage, size image.Point) *Screen {
	t.Helper()
	title := fmt.Sprintf("test window %d", windowsOpened.Add(1))
	fyne.DoAndWait(func() { s.Open(fyne.CurrentApp(), title, size, false, nil) })
	return Attach(t, title)
}

// Attach takes over a window that the code under test opened, waiting for it
// if need be, and closes it when the test ends. It needs Main.
func Attach(t testing.TB, title string) *Screen {
	t.Helper()
	w := &window{t: t}
	screen := &Screen{t: t, driver: w, Stage: stage.New()}
	screen.Until("a window titled "+title, func() bool {
		if w.window = Window(title); w.window != nil {
			screen.Stage = stage.Of(w.window)
		}
		return w.window != nil
	})
	w.stage = screen.Stage
	t.Cleanup(func() {
		fyne.DoAndWait(w.window.Close)
		screen.Until("the window to close", func() bool { return Window(title) == nil })
	})
	w.id = strings.Fields(w.xdotool("search", "--sync", "--onlyvisible", "--name", "^"+regexp.QuoteMeta(title)+"$"))[0]
	w.xdotool("windowmove", w.id, "0", "0")
	screen.Until("the first frame", func() bool { return w.stage.Size() != image.Point{} })
	return screen
}

// Window returns the open window with that title, or nil. Call it on the screen's thread.
func Window(title string) fyne.Window {
	for _, window := range fyne.CurrentApp().Driver().AllWindows() {
		if window.Title() == title {
			return window
		}
	}
	return nil
}

type window struct {
	t      testing.TB
	window fyne.Window
	stage  *stage.Stage
	id     string
}

func (w *window) xdotool(args ...string) string {
	w.t.Helper()
	out, err := exec.Command("xdotool", args...).CombinedOutput()
	if err != nil {
		w.t.Fatalf("xdotool %s: %v: %s", strings.Join(args, " "), err, out)
	}
	return string(out)
}

func (w *window) do(do func()) {
	fyne.DoAndWait(func() {
		if w.stage != nil {
			w.stage.Describe()
		}
		do()
	})
}

func (w *window) pointer(steps []step) {
	w.t.Helper()
	args := []string{"windowraise", w.id}
	for _, s := range steps {
		args = append(args, "mousemove", "--window", w.id, strconv.Itoa(s.at.X), strconv.Itoa(s.at.Y))
		switch s.action {
		case press:
			args = append(args, "mousedown", "1")
		case release:
			args = append(args, "mouseup", "1")
		}
	}
	w.xdotool(args...)
}

var keysyms = map[stage.Key]string{
	stage.Enter: "Return", stage.Escape: "Escape", stage.Backspace: "BackSpace", stage.Delete: "Delete",
	stage.Tab: "Tab", stage.BackTab: "shift+Tab", stage.Left: "Left", stage.Right: "Right", stage.Up: "Up",
	stage.Down: "Down", stage.PageUp: "Prior", stage.PageDown: "Next",
}

func (w *window) keys(keys []stage.Key) {
	w.t.Helper()
	args := []string{"windowraise", w.id, "windowfocus", "--sync", w.id, "key"}
	for _, key := range keys {
		name, named := keysyms[key]
		if !named {
			name = fmt.Sprintf("U%04X", int(key))
		}
		args = append(args, name)
	}
	w.xdotool(args...)
}
