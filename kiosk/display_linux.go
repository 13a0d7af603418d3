package kiosk

// #cgo LDFLAGS: -lX11
// #include <X11/Xlib.h>
import "C"

import "sync"

// The connection is never closed: an X server that loses its last client
// resets, and would turn Fyne away while it did.
var connected = sync.OnceValue(func() bool { return C.XOpenDisplay(nil) != nil })

// HasDisplay reports whether a window can be opened. Fyne panics if it cannot,
// so this asks first, through the library that Fyne will use.
func HasDisplay() bool { return connected() }
