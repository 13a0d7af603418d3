package screentest

import (
	"fmt"
	"image"
	"math"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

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
		for _, candidate := range fyne.CurrentApp().Driver().AllWindows() {
			if candidate.Title() == title {
				w.window, screen.Stage = candidate, stage.Of(candidate)
			}
		}
		return w.window != nil
	})
	w.stage = screen.Stage
	t.Cleanup(func() { fyne.DoAndWait(w.window.Close) })
	w.id = strings.Fields(w.xdotool("search", "--sync", "--onlyvisible", "--name", "^"+regexp.QuoteMeta(title)+"$"))[0]
	w.xdotool("windowmove", w.id, "0", "0")
	screen.Until("the first frame", func() bool { return w.stage.Size() != image.Point{} })
	return screen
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
	stage.Down: "Down", stage.PageUp: "Prior", stage.PageDown: "Next", stage.F1: "F1", stage.F2: "F2",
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

// picture asks the X server for the window's pixels, so it shows what reached the screen.
func (w *window) picture() image.Image {
	w.t.Helper()
	w.xdotool("windowraise", w.id)
	// A post runs as a frame begins, so by the third an uncovered window has been painted and shown.
	var size image.Point
	for range 3 {
		begun := make(chan image.Point)
		w.stage.Post(func() { begun <- w.stage.Size() })
		size = <-begun
	}
	server, err := xgb.NewConn()
	if err != nil {
		w.t.Fatal(err)
	}
	defer server.Close()
	id, err := strconv.Atoi(w.id)
	if err != nil {
		w.t.Fatal(err)
	}
	reply, err := xproto.GetImage(server, xproto.ImageFormatZPixmap, xproto.Drawable(id),
		0, 0, uint16(size.X), uint16(size.Y), math.MaxUint32).Reply()
	if err != nil {
		w.t.Fatal(err)
	}
	for pixel := range slices.Chunk(reply.Data, 4) {
		pixel[0], pixel[2], pixel[3] = pixel[2], pixel[0], 255 // X sends blue, green, red and a spare
	}
	return &image.RGBA{Pix: reply.Data, Stride: 4 * size.X, Rect: image.Rectangle{Max: size}}
}
