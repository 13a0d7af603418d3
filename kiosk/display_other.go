//go:build !linux

package kiosk

// HasDisplay reports whether a window can be opened.
func HasDisplay() bool { return true }
