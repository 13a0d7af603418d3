package paint_test

import (
	"bytes"
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"roulette/kiosk/paint"
	"roulette/kiosk/theme"
)

var (
	bounds = image.Rect(-20, -20, 200, 200)
	white  = paint.Hex(0xffffff)
	middle = paint.Pt(90.3, 80.6)
	box    = image.Rect(10, 20, 150, 101)
	style  = paint.Style{Font: theme.Bold, Size: 20, Color: white}
)

var shapes = []struct {
	name string
	area float64
	draw func(paint.Canvas)
}{
	{"box", 140*81 - (4-math.Pi)*20*20, func(c paint.Canvas) { c.Box(box, 20, white) }},
	{"pill", 59*81 + math.Pi*40.5*40.5, func(c paint.Canvas) { c.Box(box, 999, white) }},
	{"outline", 140*81 - 134*75 - (4-math.Pi)*(20*20-17*17), func(c paint.Canvas) { c.Outline(box, 20, 3, white) }},
	{"disc", math.Pi * 50 * 50, func(c paint.Canvas) { c.Disc(middle, 50, white) }},
	{"half-clear disc", math.Pi * 50 * 50 / 2, func(c paint.Canvas) { c.Disc(middle, 50, white.Fade(0.5)) }},
	{"ring", math.Pi * (50*50 - 40*40), func(c paint.Canvas) { c.Ring(middle, 40, 50, white) }},
	{"arc", (50*50 - 30*30) / 2, func(c paint.Canvas) { c.Arc(middle, 30, 50, 1, 2, white) }},
	{"line", 100*8 + math.Pi*16, func(c paint.Canvas) { c.Line([]paint.Point{{10, 10}, {70, 90}}, 8, white) }},
	{"loop", 2 * math.Pi * 50 * 6, func(c paint.Canvas) { c.Loop(paint.ArcPoints(middle, 50, 6, 0), 6, white) }},
	{"gradient", 140 * 81 / 2, func(c paint.Canvas) {
		c.Fill(box, paint.Linear(paint.Pt(10, 0), paint.Pt(150, 0), white, white.Fade(0)))
	}},
}

func inked(c paint.Canvas) (area float64) {
	for i := 3; i < len(c.Image.Pix); i += 4 {
		area += float64(c.Image.Pix[i]) / 255
	}
	return area
}

func TestShapesCoverTheirTrueArea(t *testing.T) {
	for _, shape := range shapes {
		c := paint.New(bounds)
		shape.draw(c)
		if got := inked(c); math.Abs(got/shape.area-1) > 0.01 {
			t.Errorf("%s covers %.1f pixels, want %.1f", shape.name, got, shape.area)
		}
	}
}

func TestPaintingInPiecesMatchesPaintingWhole(t *testing.T) {
	draws := []func(paint.Canvas){
		func(c paint.Canvas) { c.Paragraph(box, "Voisins du Zéro pays €1,215.00", style) },
		func(c paint.Canvas) { c.Glow(box, 12, 15, white) },
	}
	for _, shape := range shapes {
		draws = append(draws, shape.draw)
	}
	for i, draw := range draws {
		whole, pieces := paint.New(bounds), paint.New(bounds)
		draw(whole)
		for y := bounds.Min.Y; y < bounds.Max.Y; y += 17 {
			for x := bounds.Min.X; x < bounds.Max.X; x += 23 {
				draw(pieces.Within(image.Rect(x, y, x+23, y+17)))
			}
		}
		if inked(whole) == 0 || !bytes.Equal(whole.Image.Pix, pieces.Image.Pix) {
			t.Errorf("drawing %d is empty or differs when clipped", i)
		}
	}
}

func TestTabularFiguresHaveOneWidth(t *testing.T) {
	tabular := style
	tabular.Tabular = true
	if math.Abs(tabular.Width("1111")-tabular.Width("8047")) > 0.1 || style.Width("1111") >= style.Width("8047") {
		t.Error("only tabular figures should be of one width")
	}
}

func TestOutlineMatchesDrawnText(t *testing.T) {
	drawn, outlined := paint.New(bounds), paint.New(bounds)
	drawn.TextAt(middle, "2nd 12", style.Centred())
	outline := style.Outline("2nd 12").Map(middle.Add)
	outlined.Path(outline, white)
	if math.Abs(inked(drawn)/inked(outlined)-1) > 0.02 || paint.Centre(outline.Bounds()).Sub(middle).Len() > 1.5 {
		t.Errorf("the outline at %v covers %.0f pixels, the text %.0f", outline.Bounds(), inked(outlined), inked(drawn))
	}
}

func TestTextNeverOverflows(t *testing.T) {
	const text = "Orphelins en plein 9c41e0b255d81afab3772300707de7"
	for width := 30.0; width < 700; width += 7 {
		if fitted, line := style.Fit(text, width); fitted.Width(line) > width || line != text && !strings.HasSuffix(line, "…") {
			t.Errorf("%q does not fit %v", line, width)
		}
		lines := style.Wrap(text, width)
		if slices.ContainsFunc(lines, func(line string) bool { return style.Width(line) > width }) ||
			strings.ReplaceAll(strings.Join(lines, ""), " ", "") != strings.ReplaceAll(text, " ", "") {
			t.Errorf("wrapping at %v gave %q", width, lines)
		}
	}
}

func TestFontsHaveWhatTheScreensUse(t *testing.T) {
	for _, font := range []*paint.Font{theme.Medium, theme.SemiBold, theme.Bold} {
		if !font.Has("€£¥₹₩₺₽−–·…✓✗⇧●éłșΩЖ\u00a0") || font.Has("漢") {
			t.Error("the subset is not the one expected")
		}
	}
}
