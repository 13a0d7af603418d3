package paint

import (
	"fmt"
	"image"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

const (
	// tabularZero is where a font may keep figures of equal width, because
	// sfnt cannot apply the OpenType feature that selects them.
	tabularZero = '\uE000'
	// subpixels is the number of horizontal positions a glyph has within a pixel.
	subpixels = 4
	// maskBudget bounds a font's cache of drawn glyphs, in bytes.
	maskBudget = 4 << 20
	curveSteps = 10
	// loadSize is the size outlines are read at, before they are scaled to one em.
	loadSize = fixed.Int26_6(1024 << 6)
)

// Font is one weight of a typeface. It is safe for concurrent use.
type Font struct {
	capHeight float64 // in ems

	mu        sync.Mutex
	file      *sfnt.Font
	buffer    sfnt.Buffer
	glyphs    map[rune]*glyph
	kerning   map[[2]sfnt.GlyphIndex]float64
	masks     map[maskKey]*image.Alpha
	maskBytes int
}

// glyph is measured in ems, from the start of its baseline.
type glyph struct {
	index   sfnt.GlyphIndex
	advance float64
	outline Path
}

type maskKey struct {
	index    sfnt.GlyphIndex
	size     float64
	subpixel int
}

// ParseFont reads an OpenType or TrueType file.
func ParseFont(data []byte) (*Font, error) {
	file, err := sfnt.Parse(data)
	if err != nil {
		return nil, fmt.Errorf("read font: %w", err)
	}
	metrics, err := file.Metrics(nil, loadSize, font.HintingNone)
	if err != nil {
		return nil, fmt.Errorf("read font: %w", err)
	}
	return &Font{
		capHeight: ems(metrics.CapHeight),
		file:      file,
		glyphs:    map[rune]*glyph{},
		kerning:   map[[2]sfnt.GlyphIndex]float64{},
		masks:     map[maskKey]*image.Alpha{},
	}, nil
}

func ems(v fixed.Int26_6) float64 { return float64(v) / float64(loadSize) }

// Has reports whether the font can draw every character of text.
func (f *Font) Has(text string) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, r := range text {
		if f.glyph(r).index == 0 {
			return false
		}
	}
	return true
}

// glyph returns the font's placeholder box for a character that it lacks.
func (f *Font) glyph(r rune) *glyph {
	if g, ok := f.glyphs[r]; ok {
		return g
	}
	index, _ := f.file.GlyphIndex(&f.buffer, r)
	if index == 0 && r != 0 {
		return f.glyph(0)
	}
	advance, _ := f.file.GlyphAdvance(&f.buffer, index, loadSize, font.HintingNone)
	segments, _ := f.file.LoadGlyph(&f.buffer, index, loadSize, nil)
	f.glyphs[r] = &glyph{index, ems(advance), flatten(segments)}
	return f.glyphs[r]
}

func (f *Font) kern(left, right *glyph) float64 {
	pair := [2]sfnt.GlyphIndex{left.index, right.index}
	kern, ok := f.kerning[pair]
	if !ok {
		// The only error is "no such pair", for which zero is right.
		units, _ := f.file.Kern(&f.buffer, left.index, right.index, loadSize, font.HintingNone)
		kern = ems(units)
		f.kerning[pair] = kern
	}
	return kern
}

func (f *Font) mask(g *glyph, size float64, subpixel int) *image.Alpha {
	key := maskKey{g.index, size, subpixel}
	if mask, ok := f.masks[key]; ok {
		return mask
	}
	if f.maskBytes > maskBudget {
		clear(f.masks)
		f.maskBytes = 0
	}
	outline := g.outline.Map(func(p Point) Point { return Point{p.X*size + float64(subpixel)/subpixels, p.Y * size} })
	mask := outline.mask(outline.Bounds())
	f.masks[key] = mask
	f.maskBytes += len(mask.Pix)
	return mask
}

func flatten(segments sfnt.Segments) Path {
	var path Path
	for _, segment := range segments {
		var p [3]Point
		for i, arg := range segment.Args {
			p[i] = Point{ems(arg.X), ems(arg.Y)}
		}
		last := len(path) - 1
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			path = append(path, []Point{p[0]})
		case sfnt.SegmentOpLineTo:
			path[last] = append(path[last], p[0])
		case sfnt.SegmentOpQuadTo:
			path[last] = appendCurve(path[last], p[:2])
		case sfnt.SegmentOpCubeTo:
			path[last] = appendCurve(path[last], p[:3])
		}
	}
	return path
}

// appendCurve continues contour along a Bézier curve, by De Casteljau's rule.
func appendCurve(contour, controls []Point) []Point {
	start := contour[len(contour)-1]
	for step := 1; step <= curveSteps; step++ {
		points := append([]Point{start}, controls...)
		for n := len(controls); n > 0; n-- {
			for i := range n {
				points[i] = points[i].Add(points[i+1].Sub(points[i]).Mul(float64(step) / curveSteps))
			}
		}
		contour = append(contour, points[0])
	}
	return contour
}
