package kiosk

// #cgo LDFLAGS: -lX11
// #include <X11/Xlib.h>
import "C"

// HasDisplay reports whether a window can be opened. Fyne panics if it cannot,
// so this asks first, through the library that Fyne will use.
func HasDisplay() bool {
	display := C.XOpenDisplay(nil)
	if display != nil {
		C.XCloseDisplay(display)
	}
	return display != nil
}
