package art

import (
	"image"
	"math"

	"roulette/engine/rules"
	"roulette/kiosk/layout"
	"roulette/kiosk/paint"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
)

// Track prints the racetrack.
func Track(c paint.Canvas, t layout.Track, p *theme.Palette) {
	patches := t.Patches()
	c.Box(t.Area, math.Inf(1), black.Fade(0.16))
	for _, patch := range patches[:t.Wheel.Size()] {
		c.Polygon(patch.Outline, dye(patch.Outline, PocketColour(p, patch.Pocket)))
	}
	for _, patch := range patches {
		c.Loop(patch.Outline, trackLine(t), p.Gold)
		labelPatch(c, t, patch, p)
	}
	if t.Wheel != rules.European {
		labelPatch(c, t, layout.Patch{Sector: "none", Label: "NEIGHBOURS", Middle: paint.Centre(t.Area)}, p)
	}
}

// PatchBounds holds all that LightPatch paints.
func PatchBounds(t layout.Track, patch layout.Patch) image.Rectangle {
	return paint.Path{patch.Outline}.Bounds().Inset(-1 - int(2*trackLine(t)))
}

// LightPatch makes one pocket or sector of the racetrack shine.
func LightPatch(c paint.Canvas, t layout.Track, patch layout.Patch, p *theme.Palette) {
	var ink paint.Ink = p.Gold.Fade(0.2)
	if patch.Sector == "" {
		ink = shine(patch.Outline, 0.3*t.Lane(), p)
	}
	c.Polygon(patch.Outline, ink)
	c.Loop(patch.Outline, 1.6*trackLine(t), p.Gold.Lighter(0.7))
	labelPatch(c, t, patch, p)
}

func trackLine(t layout.Track) float64 { return max(1, t.Lane()/36) }

func labelPatch(c paint.Canvas, t layout.Track, patch layout.Patch, p *theme.Palette) {
	if patch.Sector == "" {
		size := 0.42 * t.Lane()
		if t.Upright() {
			size = 0.36 * t.Lane()
		}
		c.TextAt(patch.Middle, patch.Label, paint.Style{Font: theme.SemiBold, Size: size, Color: p.Ink, Align: paint.Middle})
		return
	}
	letters := paint.Style{Font: theme.SemiBold, Size: min(0.32*t.Lane(), float64(max(t.Area.Dx(), t.Area.Dy()))/56), Spacing: 0.12}.Outline(patch.Label)
	if t.Upright() {
		letters = letters.Map(func(at paint.Point) paint.Point { return paint.Pt(at.Y, -at.X) })
	}
	c.Path(letters.Map(patch.Middle.Add), p.Gold)
}

// DrawTrackLights makes those numbers of the racetrack shine, and the sector of that name.
func DrawTrackLights(f *stage.Frame, t layout.Track, numbers rules.Mask, sector string) {
	type lightKey string
	for _, patch := range t.Patches() {
		if patch.Sector == "" && numbers.Has(patch.Pocket) || patch.Sector != "" && patch.Sector == sector {
			f.Draw(PatchBounds(t, patch), lightKey(patch.Label), func(c paint.Canvas) { LightPatch(c, t, patch, f.Palette) })
		}
	}
}
