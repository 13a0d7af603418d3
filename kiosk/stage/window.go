package stage

import (
	"image"
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	_ "roulette/kiosk/locale" // before Fyne reads it
)

// Open shows the stage in a new window of a size in pixels. Call it on Fyne's
// thread, or before the app runs. closed, if not nil, runs when the window goes.
func (s *Stage) Open(app fyne.App, title string, size image.Point, fullScreen bool, closed func()) fyne.Window {
	window := app.NewWindow(title)
	surface := &surface{stage: s, canvas: window.Canvas()}
	surface.ExtendBaseWidget(surface)
	window.SetPadded(false)
	window.SetContent(surface)
	window.Canvas().Focus(surface)
	resize := func() {
		if window.FullScreen() { // Fyne would shrink the picture into a corner of the screen
			return
		}
		scale := window.Canvas().Scale()
		window.Resize(fyne.NewSize(float32(size.X)/scale, float32(size.Y)/scale))
	}
	resize()
	window.SetFullScreen(fullScreen)
	s.Post(resize) // the monitor's scale is known only once the window is up

	// Fyne ticks animations between reading input and painting, so a touch is
	// answered in the same frame, and nothing goes through fyne.Do's queue.
	ticker := fyne.NewAnimation(time.Hour, func(float32) { surface.tick() })
	ticker.RepeatCount = fyne.AnimationRepeatForever
	window.SetOnClosed(func() {
		ticker.Stop()
		if closed != nil {
			closed()
		}
	})
	window.Show()
	ticker.Start()
	return window
}

// Of returns the stage that fills a window, or nil.
func Of(window fyne.Window) *Stage {
	if surface, ok := window.Content().(*surface); ok {
		return surface.stage
	}
	return nil
}

// surface is the stage as Fyne sees it. It is neither Tappable nor Draggable,
// because Fyne drops taps that slide and merges quick ones.
type surface struct {
	widget.BaseWidget
	stage     *Stage
	canvas    fyne.Canvas
	presenter presenter
	inputs    int // the stage's count at the last tick
	shift     bool
}

var (
	_ desktop.Mouseable = (*surface)(nil)
	_ desktop.Hoverable = (*surface)(nil)
	_ desktop.Keyable   = (*surface)(nil)
	_ fyne.Tabbable     = (*surface)(nil)
)

func (w *surface) CreateRenderer() fyne.WidgetRenderer { return &w.presenter }

func (*presenter) MinSize() fyne.Size { return fyne.NewSize(160, 160) }
func (*presenter) Layout(fyne.Size)   {}
func (*presenter) Refresh()           {}
func (*presenter) Destroy()           {}

func (w *surface) pixel(at fyne.Position) image.Point {
	scale := w.canvas.Scale()
	return image.Pt(int(math.Round(float64(at.X*scale))), int(math.Round(float64(at.Y*scale))))
}

// answerWait is how long a frame waits for the commands that a touch has just
// sent. A table in this process answers sooner, and the chip shows a frame earlier.
const answerWait = 2 * time.Millisecond

func (w *surface) tick() {
	if inputs := w.stage.inputs; inputs != w.inputs {
		w.inputs = inputs
		for deadline := time.Now().Add(answerWait); w.stage.working() && time.Now().Before(deadline); {
			time.Sleep(answerWait / 20)
		}
	}
	size := w.Size()
	if damage := w.stage.advance(w.pixel(fyne.NewPos(size.Width, size.Height))); len(damage) > 0 {
		w.presenter.show(w.stage.canvas.Image, damage, w, w.canvas)
	}
}

func (w *surface) MouseDown(e *desktop.MouseEvent) {
	if e.Button == desktop.MouseButtonPrimary {
		w.stage.Press(w.pixel(e.Position))
	}
}

func (w *surface) MouseUp(e *desktop.MouseEvent) {
	if e.Button == desktop.MouseButtonPrimary {
		w.stage.Release(w.pixel(e.Position))
	}
}

func (w *surface) MouseIn(*desktop.MouseEvent)      {}
func (w *surface) MouseMoved(e *desktop.MouseEvent) { w.stage.Slide(w.pixel(e.Position)) }

// MouseOut ends the gesture, since Fyne reports no release outside the window.
func (w *surface) MouseOut() {
	if w.stage.finger.down {
		w.stage.Release(Nowhere)
	}
}

// Nowhere is where a finger is said to lift when it slides off the window.
var Nowhere = image.Pt(-1<<20, -1<<20)

var namedKeys = map[fyne.KeyName]Key{
	fyne.KeyReturn: Enter, fyne.KeyEnter: Enter, fyne.KeyEscape: Escape, fyne.KeyBackspace: Backspace,
	fyne.KeyDelete: Delete, fyne.KeyTab: Tab, fyne.KeyLeft: Left, fyne.KeyRight: Right, fyne.KeyUp: Up,
	fyne.KeyDown: Down, fyne.KeyPageUp: PageUp, fyne.KeyPageDown: PageDown,
}

func (w *surface) AcceptsTab() bool { return true }
func (w *surface) FocusGained()     {}
func (w *surface) FocusLost()       { w.shift = false }
func (w *surface) TypedRune(r rune) { w.stage.Type(Key(r)) }

func (w *surface) TypedKey(e *fyne.KeyEvent) {
	if key, ok := namedKeys[e.Name]; key == Tab && w.shift {
		w.stage.Type(BackTab)
	} else if ok {
		w.stage.Type(key)
	}
}

func (w *surface) KeyDown(e *fyne.KeyEvent) { w.shift = w.shift || isShift(e) }
func (w *surface) KeyUp(e *fyne.KeyEvent)   { w.shift = w.shift && !isShift(e) }

func isShift(e *fyne.KeyEvent) bool {
	return e.Name == desktop.KeyShiftLeft || e.Name == desktop.KeyShiftRight
}
