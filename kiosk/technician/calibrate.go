package technician

import (
	"fmt"
	"image"
	"math"

	"roulette/engine/settings"
	"roulette/kiosk/art"
	"roulette/kiosk/layout"
	"roulette/kiosk/paint"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

var cornerNames = [...]string{"Top left", "Top right", "Bottom right", "Bottom left"}

// calibration is the cloth's corners while they are being dragged.
type calibration struct {
	*Page
	draft  *settings.Settings
	corner int         // the one last touched
	grip   paint.Point // from the finger to that corner
}

func (p *Page) calibrate() {
	p.dialog = (&calibration{Page: p, draft: p.settings().Clone()}).draw
}

func (c *calibration) draw(f *stage.Frame) {
	f.Modal()
	screen := layout.Arrange(f.Bounds.Size(), f.Unit)
	cloth := art.LayCloth(c.draft, screen.Cloth, f.Bounds)
	f.Fill(f.Bounds, f.Bar)
	f.Fill(screen.Felt, f.FeltEdge)
	f.Box(screen.Cloth, 0, f.Bar, f.Gold)
	help := f.Inset(screen.Wheel, theme.Pad)
	for _, step := range []string{
		"1. Aim the projector so that the gold frame covers the cloth's place on the table.",
		"2. Drag each corner in until the printed cloth looks square.",
		"3. Save. Touches follow the same corners.",
	} {
		touch.Note(f, &help, step, f.Style(theme.Label, f.Ink))
	}
	drawCloth(f, cloth)

	// A finger anywhere on the felt takes the nearest corner, and moves it without hiding it.
	f.Control(screen.Felt, stage.Control{Label: "Corners", SkipFocus: true, Press: func(at image.Point) {
		finger := paint.Pt(float64(at.X), float64(at.Y))
		for i, corner := range cloth.Quad {
			if corner.Sub(finger).Len() < cloth.Quad[c.corner].Sub(finger).Len() {
				c.corner = i
			}
		}
		c.grip = cloth.Quad[c.corner].Sub(finger)
	}, Slide: func(at image.Point) {
		c.move(f.Bounds, screen.Cloth, cloth.Quad, c.grip.Add(paint.Pt(float64(at.X), float64(at.Y))))
	}})
	for i, corner := range cloth.Quad {
		colour := f.Ink
		if i == c.corner {
			colour = f.Gold
		}
		cross(f, image.Pt(int(math.Round(corner.X)), int(math.Round(corner.Y))), colour)
	}
	touch.Caption(f, f.Narrow(screen.Top, theme.Pad), "The cloth's corners",
		fmt.Sprintf("%s: %.0f, %.0f. The arrows move it a pixel.", cornerNames[c.corner], cloth.Quad[c.corner].X, cloth.Quad[c.corner].Y))

	nudge := func(label string, x, y float64) touch.Button {
		return touch.Button{Label: label, Tap: func() { c.move(f.Bounds, screen.Cloth, cloth.Quad, cloth.Quad[c.corner].Add(paint.Pt(x, y))) }}
	}
	bar := f.Centred(f.Narrow(screen.Bottom, theme.Pad), 1000, theme.Button)
	touch.Buttons(f, f.LeftGap(&bar, 4*theme.Button+3*theme.Gap), nudge("←", -1, 0), nudge("↑", 0, -1), nudge("↓", 0, 1), nudge("→", 1, 0))
	f.Shortcut(stage.Escape, c.close)
	touch.Buttons(f, bar,
		touch.Button{Label: "Reset", Tap: func() { c.draft.Screen.Corners = nil }},
		touch.Button{Label: "Cancel", Tap: c.close},
		touch.Button{Label: "Save", Kind: touch.Primary, Tap: func() {
			c.save("The cloth's corners are saved.", func(s *settings.Settings) { s.Screen.Corners = c.draft.Screen.Corners }, nil)
		}})
}

// move keeps the corner in the cloth's room, so that no bet slips under the
// racetrack or a button, and leaves it be where the cloth would fold.
func (c *calibration) move(window, room image.Rectangle, quad layout.Quad, to paint.Point) {
	quad[c.corner] = paint.Pt(min(max(to.X, float64(room.Min.X)), float64(room.Max.X)), min(max(to.Y, float64(room.Min.Y)), float64(room.Max.Y)))
	moved := c.draft.Clone()
	moved.Screen.Corners = nil
	fraction := func(pixels float64, of int) float64 { return math.Round(pixels/float64(of)*1e5) / 1e5 }
	for _, corner := range quad {
		moved.Screen.Corners = append(moved.Screen.Corners, [2]float64{fraction(corner.X, window.Dx()), fraction(corner.Y, window.Dy())})
	}
	if moved.Validate() == nil {
		c.draft = moved
	}
}

func drawCloth(f *stage.Frame, cloth layout.Cloth) {
	f.Draw(art.ClothBounds(cloth), cloth, func(c paint.Canvas) {
		c.Polygon(cloth.Quad[:], f.Felt)
		art.Cloth(c, cloth, f.Palette)
	})
}
