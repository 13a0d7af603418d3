// Package stage is the one Fyne widget that fills each of the kiosk's windows.
//
// A Screen describes everything that should be visible, from its own state,
// each time something may have changed. The stage compares that with the last
// frame and repaints only what differs, so an idle table costs nothing.
//
// Screens and their handlers run on the window's thread. Other goroutines
// reach them through Post and Redraw.
package stage

import (
	"image"
	"sync"
	"sync/atomic"
	"time"

	"roulette/kiosk/paint"
	"roulette/kiosk/theme"
)

// Screen lays out one frame, back to front.
type Screen func(*Frame)

// Stage shows a Screen and feeds it touches and keys.
type Stage struct {
	// Clock gives each frame its time. Tests replace it.
	Clock func() time.Time

	screen  Screen
	palette *theme.Palette
	size    image.Point
	frame   *Frame // the newest description
	painted *Frame // what the canvas shows
	canvas  paint.Canvas
	stale   atomic.Bool

	finger    finger
	focus     controlID
	lastInput time.Time
	inputs    int

	mu    sync.Mutex
	posts []func()
	jobs  []func()
}

// New returns a stage with no screen on it yet.
func New() *Stage {
	return &Stage{Clock: time.Now, palette: theme.Standard, screen: func(*Frame) {}, frame: &Frame{}}
}

// Show puts a screen on the stage.
func (s *Stage) Show(screen Screen) {
	s.screen = screen
	s.Redraw()
}

// SetPalette changes the colours of everything on the stage.
func (s *Stage) SetPalette(palette *theme.Palette) {
	if palette != s.palette {
		s.palette = palette
		s.Redraw()
	}
}

// Redraw asks for a new frame. Any goroutine may call it. Handlers and posted
// functions need not: a frame follows them anyway.
func (s *Stage) Redraw() { s.stale.Store(true) }

// Post runs do on the window's thread before the next frame. Any goroutine may call it.
func (s *Stage) Post(do func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.posts = append(s.posts, do)
}

// Go runs work off the window's thread, after all work queued before it, and
// posts the function that it returns. Work goes on if the window closes.
func (s *Stage) Go(work func() (then func())) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.jobs = append(s.jobs, func() {
		if then := work(); then != nil {
			s.Post(then)
		}
	})
	if len(s.jobs) == 1 {
		go s.runJobs(s.jobs[0])
	}
}

// runJobs leaves a job in the queue while it runs, which is how Go knows that a worker exists.
func (s *Stage) runJobs(job func()) {
	for job != nil {
		job()
		s.mu.Lock()
		s.jobs, job = s.jobs[1:], nil
		if len(s.jobs) > 0 {
			job = s.jobs[0]
		}
		s.mu.Unlock()
	}
}

// Pending counts the work and posts that have not yet finished.
func (s *Stage) Pending() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.jobs) + len(s.posts)
}

func (s *Stage) working() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.jobs) > 0
}

// LastInput is when the stage was last touched or typed on.
func (s *Stage) LastInput() time.Time { return s.lastInput }

// Inputs counts the presses, releases and keys so far.
func (s *Stage) Inputs() int { return s.inputs }

// Size is the newest frame's size in pixels.
func (s *Stage) Size() image.Point { return s.frame.Bounds.Size() }

// Unit is the newest frame's Unit.
func (s *Stage) Unit() float64 { return s.frame.Unit }

// Render brings the stage up to date at a size in pixels and returns its
// picture, which the next frame overwrites. It needs no window.
func (s *Stage) Render(size image.Point) *image.RGBA {
	s.advance(size)
	return s.canvas.Image
}

// advance makes one frame, if anything calls for one, and returns the areas it repainted.
func (s *Stage) advance(size image.Point) []image.Rectangle {
	s.mu.Lock()
	posts := s.posts
	s.posts = nil
	s.mu.Unlock()
	for _, do := range posts {
		do()
		s.Redraw()
	}
	if wake := s.frame.wake; size != s.size || !wake.IsZero() && !s.Clock().Before(wake) {
		s.size = size
		s.Redraw()
	}
	s.Describe()
	return s.repaint()
}

// Describe runs the screen again if its state may have changed, and paints nothing.
func (s *Stage) Describe() {
	if s.size.X <= 0 || s.size.Y <= 0 || !s.stale.Swap(false) {
		return
	}
	frame := newFrame(s)
	s.screen(frame)
	s.frame = frame
}
