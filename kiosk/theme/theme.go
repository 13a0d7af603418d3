// Package theme names the kiosk's colours, type and spacing.
//
// Lengths are in units: one unit is one pixel of a 1280×720 screen.
package theme

// Spacing and sizes, in units.
const (
	Gap       = 10 // between neighbours
	Pad       = 16 // inside a card, and at the screen's edge
	Radius    = 12 // of cards and buttons
	Hairline  = 1
	Stroke    = 2  // marks what is chosen or needs attention
	Finger    = 48 // the least height and width of anything to be touched
	Button    = 56 // the usual height of a button
	Line      = 30 // a row of a list that is only read
	TopBar    = 60
	PhasePill = 310 // its width, in the middle of the top bar
)
