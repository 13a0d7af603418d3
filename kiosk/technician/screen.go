package technician

import (
	"fmt"
	"image"

	"roulette/kiosk/art"
	"roulette/kiosk/paint"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

func (p *Page) drawScreen(f *stage.Frame, r image.Rectangle) {
	cards := f.Columns(r, 2)
	if f.Portrait() {
		cards = f.Rows(r, 2)
	}
	// offer returns the room that is left for a picture.
	offer := func(r image.Rectangle, title, text string, button touch.Button) image.Rectangle {
		r = touch.Card(f, r, title)
		button.Kind = touch.Primary
		button.Draw(f, f.BottomGap(&r, theme.Button))
		touch.Note(f, &r, text, f.Style(theme.Body, f.Ink))
		return f.Centred(f.Inset(r, theme.Pad), 430, 240)
	}
	picture := offer(cards[0], fmt.Sprintf("Touch panel · %d × %d pixels", f.Bounds.Dx(), f.Bounds.Dy()),
		"Wipe a finger over the whole screen to find dead patches, and check that the cross lies under it.",
		touch.Button{Label: "Test the panel", Tap: p.testPanel})
	const wiped = 25
	patches := stage.Divide(picture, 9, 5, f.Px(2))
	for i, patch := range patches {
		drawPatch(f, patch, i <= wiped)
	}
	cross(f, patches[wiped].Min.Add(patches[wiped].Max).Div(2), f.Ink)

	s, state := p.settings(), "Cloth corners · not set"
	if len(s.Screen.Corners) > 0 {
		state = "Cloth corners · set"
	}
	picture = offer(cards[1], state, "For a projector: drag the cloth's four corners until it lies square. Do it on the players' screen.",
		touch.Button{Label: "Set the corners", Tap: p.calibrate})
	drawCloth(f, art.TiltedCloth(s.Wheel, picture, s.Screen.Tilt))
}

func drawPatch(f *stage.Frame, r image.Rectangle, touched bool) {
	if touched {
		f.Fill(r, f.Green)
	} else {
		f.Fill(r, f.Raised)
	}
}

// panelCell is the side of a patch of the touch test, in units.
const panelCell = 80

// testPanel covers the window with patches that light up where a finger has been.
func (p *Page) testPanel() {
	touched := map[image.Point]bool{}
	var finger image.Point
	var presses int
	p.dialog = func(f *stage.Frame) {
		f.Modal()
		f.Fill(f.Bounds, f.Bar)
		size := f.Bounds.Size()
		grid := size.Div(f.Px(panelCell))
		mark := func(at image.Point) {
			if at.In(f.Bounds) {
				finger, touched[image.Pt(at.X*grid.X/size.X, at.Y*grid.Y/size.Y)] = at, true
			}
		}
		f.Control(f.Bounds, stage.Control{Label: "Panel", SkipFocus: true, Slide: mark, Press: func(at image.Point) {
			presses++
			mark(at)
		}})
		for i, cell := range stage.Divide(f.Bounds, grid.X, grid.Y, f.Px(2)) {
			drawPatch(f, cell, touched[image.Pt(i%grid.X, i/grid.X)])
		}
		where := "Not touched yet"
		if presses > 0 {
			cross(f, finger, f.Ink)
			where = fmt.Sprintf("Touch %d at %d, %d", presses, finger.X, finger.Y)
		}
		r := overlay(f, 440, 92)
		touch.Button{Label: "Done", Kind: touch.Primary, Tap: p.close}.Draw(f, f.RightGap(&r, 100))
		f.Shortcut(stage.Escape, p.close)
		touch.Caption(f, r, fmt.Sprintf("%d of %d patches answered", len(touched), grid.X*grid.Y), where)
	}
}

func cross(f *stage.Frame, at image.Point, colour paint.Color) {
	centre, arm := paint.Pt(float64(at.X), float64(at.Y)), 44*f.Unit
	type crossKey paint.Color
	f.Draw(paint.Around(centre, arm+2*f.Unit), crossKey(colour), func(c paint.Canvas) {
		c.Ring(centre, 0.6*arm, 0.6*arm+3*f.Unit, colour)
		c.Line([]paint.Point{centre.Add(paint.Pt(-arm, 0)), centre.Add(paint.Pt(arm, 0))}, 2*f.Unit, colour)
		c.Line([]paint.Point{centre.Add(paint.Pt(0, -arm)), centre.Add(paint.Pt(0, arm))}, 2*f.Unit, colour)
	})
}

// overlay draws a small panel in the middle of a test that fills the window, and returns the room inside.
func overlay(f *stage.Frame, width, height float64) image.Rectangle {
	panel := f.Centred(f.Bounds, width, height)
	f.Box(panel, theme.Radius, f.Bar.Fade(0.88), f.Edge)
	return f.Inset(panel, theme.Pad)
}
