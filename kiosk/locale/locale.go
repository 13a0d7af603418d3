// Package locale keeps Fyne from logging an error, at the start of every
// command, where the locale is C.UTF-8. Import it for its effect.
//
// Fyne reads the locale as it is initialised. Go initialises the first package
// by import path whose own imports are ready, and Fyne's wait for
// text/template, so this one runs before it as long as it imports only os.
package locale

import "os"

func init() {
	// The screens are in English whatever the locale. At worst, the error is logged.
	_ = os.Setenv("LANGUAGE", "en")
}
