package art

import (
	"image"
	"math"
	"slices"
	"strings"

	"roulette/engine/rules"
	"roulette/engine/settings"
	"roulette/kiosk/layout"
	"roulette/kiosk/paint"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
)

// LayCloth places the cloth as the table's settings say: between its calibrated
// corners in the window if it has any, and otherwise tilted in the area.
func LayCloth(s *settings.Settings, area, window image.Rectangle) layout.Cloth {
	var corners layout.Quad
	for i, corner := range s.Screen.Corners[:min(len(corners), len(s.Screen.Corners))] {
		corners[i] = paint.Pt(float64(window.Min.X)+corner[0]*float64(window.Dx()), float64(window.Min.Y)+corner[1]*float64(window.Dy()))
	}
	if cloth, err := layout.NewCloth(s.Wheel, corners); err == nil {
		return cloth
	}
	return TiltedCloth(s.Wheel, area, s.Screen.Tilt)
}

// TiltedCloth fills an area with a cloth that leans back by so many degrees.
func TiltedCloth(w rules.Wheel, area image.Rectangle, tilt int) layout.Cloth {
	area.Max = image.Pt(max(area.Max.X, area.Min.X+1), max(area.Max.Y, area.Min.Y+1))
	cloth, _ := layout.NewCloth(w, layout.Tilted(area, float64(tilt))) // a tilted rectangle cannot fold
	return cloth
}

// ClothBounds holds the cloth, and any chips and labels that overhang it.
func ClothBounds(cloth layout.Cloth) image.Rectangle {
	return paint.Path{cloth.Quad[:]}.Bounds().Inset(-int(0.3 * newPrinter(cloth).cell))
}

// printer sets lettering on the cloth: true to shape at its middle, and in perspective elsewhere.
type printer struct {
	layout.Cloth
	across, down, cell float64
}

func newPrinter(cloth layout.Cloth) printer {
	across, down := cloth.Scale(paint.Pt(7, 2))
	return printer{cloth, across, down, min(across, down, 0.85*max(across, down))}
}

func (p printer) print(on paint.Point, shape paint.Path) paint.Path {
	return shape.Map(func(at paint.Point) paint.Point { return p.Beside(on, at.X/p.across, at.Y/p.down) })
}

func (p printer) line() float64 { return max(1, p.cell/46) }

// Cloth prints the betting layout on whatever the canvas holds.
func Cloth(c paint.Canvas, cloth layout.Cloth, p *theme.Palette) {
	printer := newPrinter(cloth)
	for _, cell := range cloth.Cells() {
		printer.ground(c, cell, p)
	}
	for _, cell := range cloth.Cells() {
		c.Loop(cloth.Outline(cell), printer.line(), p.Gold)
		printer.label(c, cell, p)
	}
}

// ground dyes a cell.
func (p printer) ground(c paint.Canvas, cell layout.Cell, palette *theme.Palette) {
	outline, colour := p.Outline(cell), PocketColour(palette, cell.Bet.Mask().Pockets()[0])
	if cell.Bet.Kind() == rules.Straight {
		c.Polygon(outline, dye(outline, colour))
		return
	}
	c.Polygon(outline, black.Fade(0.13))
	if isColour(cell.Bet) {
		lozenge := diamond(cell.Middle, 0.88, 0.33)
		for i, corner := range lozenge {
			lozenge[i] = p.Apply(corner)
		}
		c.Polygon(lozenge, dye(lozenge, colour))
		c.Loop(lozenge, p.line(), palette.Gold)
	}
}

func isColour(b rules.Bet) bool { return b.String() == "red" || b.String() == "black" }

// DrawBlanks takes the words out of the even-money boxes that hold these chips, which
// would leave stray letters showing and wear the words as tags. felt is what Felt covered.
func DrawBlanks(f *stage.Frame, felt image.Rectangle, cloth layout.Cloth, chips []rules.Bet) {
	type blankKey layout.Quad
	var blanked []rules.Bet
	for _, bet := range chips {
		if bet.Kind() != rules.EvenMoney || slices.Contains(blanked, bet) {
			continue
		}
		blanked = append(blanked, bet)
		cell := cloth.Cells()[slices.IndexFunc(cloth.Cells(), func(cell layout.Cell) bool { return cell.Bet == bet })]
		across := 0.62
		if cloth.Upright {
			across = 0.33
		}
		words := paint.Path{{cloth.Beside(cell.Middle, -across, -0.17), cloth.Beside(cell.Middle, across, 0.17)}}.Bounds()
		f.Draw(words, blankKey(cloth.Quad), func(c paint.Canvas) {
			Felt(c, felt, f.Palette)
			newPrinter(cloth).ground(c, cell, f.Palette)
		})
	}
}

// dye is a colour as it looks on felt, a little brighter toward the lamp.
func dye(outline []paint.Point, colour paint.Color) paint.Ink {
	box := paint.Path{outline}.Bounds()
	top, foot := colour.Lighter(0.045), colour.Darker(0.16)
	return paint.Shader(func(at paint.Point) paint.Color {
		return top.Mix(foot, (at.Y-float64(box.Min.Y))/float64(box.Dy())).Darker(0.05 * speck(int(at.X), int(at.Y)))
	})
}

var clothLabels = map[string]string{
	"dozen1": "1st 12", "dozen2": "2nd 12", "dozen3": "3rd 12", "low": "1–18", "high": "19–36",
	"column1": "2:1", "column2": "2:1", "column3": "2:1",
}

// clothLabel is what is printed in a bet's cell.
func clothLabel(b rules.Bet) string {
	if label, ok := clothLabels[b.String()]; ok {
		return label
	}
	return strings.ToUpper(b.String())
}

func (p printer) label(c paint.Canvas, cell layout.Cell, palette *theme.Palette) {
	style := paint.Style{Font: theme.Bold, Size: 0.32 * p.cell, Spacing: 0.03}
	if p.Upright {
		style.Size, style.Spacing = 0.24*p.cell, 0
	}
	switch {
	case cell.Bet.Kind() == rules.Straight:
		style.Size, style.Spacing = 0.44*p.cell, 0
		if cell.Bet.Mask().Pockets()[0].Colour() == rules.Red {
			c.Path(p.print(cell.Middle, paint.Path{diamond(paint.Pt(0, 0.31*p.cell), 0.06*p.cell, 0.045*p.cell)}), palette.Ink.Fade(0.75))
		}
	case isColour(cell.Bet):
		style.Size *= 0.68
	}
	letters := p.print(cell.Middle, style.Outline(clothLabel(cell.Bet)))
	c.Path(letters.Map(paint.Pt(0, p.line()).Add), black.Fade(0.4))
	c.Path(letters, palette.Ink)
}

// CellBounds holds all that Light paints.
func CellBounds(cloth layout.Cloth, cell layout.Cell) image.Rectangle {
	return paint.Path{cloth.Outline(cell)}.Bounds().Inset(-1 - int(2*newPrinter(cloth).line()))
}

// shine lights a shape from its edges, over so many pixels, which leaves red red and black black.
func shine(outline []paint.Point, reach float64, p *theme.Palette) paint.Ink {
	glow := p.Gold.Mix(paint.Hex(0xffd24a), 0.7)
	return paint.Shader(func(at paint.Point) paint.Color {
		nearest := math.Inf(1)
		for i, from := range outline {
			edge, off := outline[(i+1)%len(outline)].Sub(from), at.Sub(from)
			along := min(max((off.X*edge.X+off.Y*edge.Y)/(edge.X*edge.X+edge.Y*edge.Y+1e-9), 0), 1)
			off = off.Sub(edge.Mul(along))
			nearest = min(nearest, off.X*off.X+off.Y*off.Y)
		}
		fade := max(0, 1-math.Sqrt(nearest)/reach)
		return glow.Fade(0.07 + 0.7*fade*fade)
	})
}

// Light makes one cell of the cloth shine.
func Light(c paint.Canvas, cloth layout.Cloth, cell layout.Cell, p *theme.Palette) {
	printer, outline := newPrinter(cloth), cloth.Outline(cell)
	c.Polygon(outline, shine(outline, 0.24*printer.cell, p))
	c.Loop(outline, 1.8*printer.line(), p.Gold.Lighter(0.7))
	if cell.Bet.Kind() == rules.Straight {
		printer.label(c, cell, p)
	}
}
