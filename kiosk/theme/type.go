package theme

import (
	_ "embed" // the typeface travels inside the program

	"roulette/kiosk/paint"
)

var (
	//go:embed inter/Inter-Medium.otf
	medium []byte
	//go:embed inter/Inter-SemiBold.otf
	semiBold []byte
	//go:embed inter/Inter-Bold.otf
	bold []byte
)

// The weights of Inter. Beside Latin, Greek, Cyrillic and currency signs they
// have ← ↑ → ↓ ↔ ↩ ↺ ↻ ⇧ − ≈ ≠ ≤ ≥ ⌫ ⏎ ■ ▲ ▶ ▼ ◀ ◆ ○ ● ★ ☆ ⚠ ✓ ✗ ‹ › … • №.
var (
	Medium   = embedded(medium)
	SemiBold = embedded(semiBold)
	Bold     = embedded(bold)
)

func embedded(file []byte) *paint.Font {
	font, err := paint.ParseFont(file)
	if err != nil {
		panic(err)
	}
	return font
}

// Type is a text style whose size is in units; stage.Frame.Style scales and colours it.
type Type paint.Style

// The type scale.
var (
	Overline = Type{Font: SemiBold, Size: 11.5, Spacing: 0.09} // capitals over a figure
	Caption  = Type{Font: Medium, Size: 13}
	Body     = Type{Font: Medium, Size: 15}
	Strong   = Type{Font: SemiBold, Size: 15}
	Digits   = Type{Font: SemiBold, Size: 15, Tabular: true} // amounts in a column
	Label    = Type{Font: SemiBold, Size: 16}                // on a button
	Heading  = Type{Font: Bold, Size: 18}
	Banner   = Type{Font: Bold, Size: 19, Spacing: 0.06} // capitals that call the game
	Title    = Type{Font: Bold, Size: 24}
	Figure   = Type{Font: Bold, Size: 26, Tabular: true}
	Call     = Type{Font: Bold, Size: 30, Spacing: 0.05} // the one main action of a screen
	Display  = Type{Font: Bold, Size: 44, Tabular: true}

	// The billboard is read from across a room.
	Board     = Type{Font: Bold, Size: 46}
	BoardNote = Type{Font: SemiBold, Size: 25}
)
