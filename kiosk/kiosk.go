// Package kiosk is the shell round the screens: it opens the windows, puts the
// console over the player's table, and keeps players inside a live one.
package kiosk

import (
	"context"
	_ "embed" // the icon travels inside the program
	"errors"
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"roulette/kiosk/stage"
)

//go:embed icon.png
var icon []byte

// The windows' titles, by which a window manager can give each its monitor.
const (
	MainTitle      = "Roulette"
	ConsoleTitle   = "Roulette console"
	BillboardTitle = "Roulette billboard"
)

// ErrNoDisplay means that no window can be opened.
var ErrNoDisplay = errors.New("there is no display: DISPLAY names no X server that can be reached")

// Options are for the main window.
type Options struct {
	Size       image.Point // in pixels
	FullScreen bool
}

// Kiosk is the program's windows. Call its methods on the window's thread,
// which other goroutines reach through Stage.Post.
type Kiosk struct {
	Stage *stage.Stage // of the main window

	app     fyne.App
	ctx     context.Context
	options Options
	main    fyne.Window
	windows map[string]fyne.Window // beside the main one
	guarded bool
	staff   func() // lays the console over the player's table
}

// Run opens the main window, lets start put a screen on it, and returns when it
// is closed, ctx ends or the process is told to. Call it from the main goroutine.
func Run(ctx context.Context, options Options, start func(*Kiosk)) error {
	if !HasDisplay() {
		return ErrNoDisplay
	}
	// FyneApp.toml says the same, but an installed program cannot find it.
	// With no ID, Fyne keeps no preferences file for two processes to fight over.
	app.SetMetadata(fyne.AppMetadata{Name: MainTitle, Migrations: map[string]bool{"fyneDo": true}})
	application := app.New()
	application.SetIcon(fyne.NewStaticResource("icon.png", icon))
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	k := Open(ctx, application, options)
	k.main.SetMaster()
	defer context.AfterFunc(ctx, func() { k.Stage.Post(k.Quit) })()
	start(k)
	application.Run()
	return nil
}

// Open is Run for an app that the caller runs. The screens follow their table until ctx ends.
func Open(ctx context.Context, application fyne.App, options Options) *Kiosk {
	k := &Kiosk{Stage: stage.New(), app: application, ctx: ctx, options: options, windows: map[string]fyne.Window{}}
	k.main = k.open(k.Stage, MainTitle, options.FullScreen, nil)
	return k
}

func (k *Kiosk) open(s *stage.Stage, title string, fullScreen bool, closed func()) fyne.Window {
	window := s.Open(k.app, title, k.options.Size, fullScreen, closed)
	window.SetCloseIntercept(func() {
		if !k.guarded {
			window.Close()
		}
	})
	return window
}

// Guard fills the screen and ignores requests to close any window, as a live
// table must. Staff shut it down from the console, and a signal still ends it.
func (k *Kiosk) Guard() {
	k.guarded = true
	k.main.SetFullScreen(true)
}

// Quit ends Run.
func (k *Kiosk) Quit() { fyne.Do(k.main.Close) }

// openBeside shows a screen in a window of its own, or raises the one that has it.
func (k *Kiosk) openBeside(title string, screen func(context.Context, *stage.Stage) stage.Screen) {
	if window, ok := k.windows[title]; ok {
		window.RequestFocus()
		return
	}
	ctx, cancel := context.WithCancel(k.ctx)
	s := stage.New()
	s.Show(screen(ctx, s))
	k.windows[title] = k.open(s, title, false, func() {
		cancel()
		delete(k.windows, title)
	})
}
