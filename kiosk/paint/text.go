package paint

import (
	"image"
	"math"
	"sort"
	"strings"
)

// Align places text across its rectangle.
type Align int

// The alignments.
const (
	Left Align = iota
	Middle
	Right
)

const (
	// smallestShare is how far Text shrinks a line before it cuts it short.
	smallestShare = 0.7
	leading       = 1.4
)

// Style says how text is set. It is comparable, so it can be part of a key.
type Style struct {
	Font    *Font
	Size    float64 // the height of an em, in pixels
	Spacing float64 // added between letters, in ems
	Tabular bool    // figures of equal width, for columns and for numbers that change
	Color   Color
	Align   Align
}

// Centred returns the style aligned in the middle.
func (s Style) Centred() Style { s.Align = Middle; return s }

// Righted returns the style aligned to the right.
func (s Style) Righted() Style { s.Align = Right; return s }

// In returns the style in another colour.
func (s Style) In(colour Color) Style { s.Color = colour; return s }

// Sized returns the style at another size in pixels.
func (s Style) Sized(size float64) Style { s.Size = size; return s }

// LineHeight is the distance between the lines of a paragraph.
func (s Style) LineHeight() int { return ceil(s.Size * leading) }

// set calls place, if any, with each glyph and its offset, and returns the width.
func (s Style) set(text string, place func(g *glyph, x float64)) float64 {
	s.Font.mu.Lock()
	defer s.Font.mu.Unlock()
	var previous *glyph
	x := 0.0
	for _, r := range text {
		if s.Tabular && '0' <= r && r <= '9' {
			r += tabularZero - '0'
		}
		g := s.Font.glyph(r)
		if previous != nil {
			x += s.Spacing
			if !s.Tabular {
				x += s.Font.kern(previous, g)
			}
		}
		if place != nil {
			place(g, x*s.Size)
		}
		x += g.advance
		previous = g
	}
	return x * s.Size
}

// Width measures one line, in pixels.
func (s Style) Width(text string) float64 { return s.set(text, nil) }

// Fit makes a line no wider than width: first smaller, then cut short with an ellipsis.
func (s Style) Fit(text string, width float64) (Style, string) {
	natural := s.Width(text)
	if natural <= width {
		return s, text
	}
	if share := width / natural; share >= smallestShare {
		return s.Sized(math.Floor(s.Size*share*2) / 2), text
	}
	s.Size *= (1 + smallestShare) / 2
	return s, s.Shorten(text, width)
}

// Shorten cuts a line that is wider than width short, with an ellipsis.
func (s Style) Shorten(text string, width float64) string {
	if s.Width(text) <= width {
		return text
	}
	runes := []rune(text)
	return strings.TrimRight(string(runes[:s.fitting(runes, "…", width)]), " ") + "…"
}

// fitting counts the runes that fit in width when followed by suffix.
func (s Style) fitting(runes []rune, suffix string, width float64) int {
	return sort.Search(len(runes), func(i int) bool { return s.Width(string(runes[:i+1])+suffix) > width })
}

// Wrap breaks text into lines no wider than width: at newlines, at spaces,
// and inside a word, such as a hash, that is longer than a line.
func (s Style) Wrap(text string, width float64) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		line := ""
		for word := range strings.FieldsFuncSeq(paragraph, func(r rune) bool { return r == ' ' || r == '\t' }) {
			if line != "" && s.Width(line+" "+word) <= width {
				line += " " + word
				continue
			}
			if line != "" {
				lines = append(lines, line)
			}
			rest := []rune(word)
			for len(rest) > 1 && s.Width(string(rest)) > width {
				n := max(1, s.fitting(rest, "", width))
				lines, rest = append(lines, string(rest[:n])), rest[n:]
			}
			line = string(rest)
		}
		lines = append(lines, line)
	}
	return lines
}

// Outline returns a line of text as a path, with the origin at the middle of
// its capitals. Map it to set text on the cloth or round the rotor.
func (s Style) Outline(text string) Path {
	origin := Point{-s.Width(text) / 2, s.Font.capHeight * s.Size / 2}
	var path Path
	s.set(text, func(g *glyph, x float64) {
		path = append(path, g.outline.Map(func(p Point) Point { return p.Mul(s.Size).Add(origin).Add(Point{X: x}) })...)
	})
	return path
}

// TextAt draws a line with the middle of its capitals at the anchor's height,
// and its start, middle or end at the anchor, as the style is aligned.
func (c Canvas) TextAt(anchor Point, text string, s Style) {
	start := anchor.X - s.Width(text)*float64(s.Align)/2
	baseline := int(math.Round(anchor.Y + s.Font.capHeight*s.Size/2))
	var ink Ink = s.Color
	s.set(text, func(g *glyph, x float64) {
		x += start + 0.5/subpixels
		whole := math.Floor(x)
		c.stencil(s.Font.mask(g, s.Size, int((x-whole)*subpixels)), image.Pt(int(whole), baseline), ink)
	})
}

// Text draws one line, fitted to r and centred on its height.
func (c Canvas) Text(r image.Rectangle, text string, s Style) {
	if r.Empty() || !r.Inset(-ceil(s.Size)).Overlaps(c.Clip) {
		return
	}
	s, text = s.Fit(text, float64(r.Dx()))
	c.TextAt(Point{float64(r.Min.X) + float64(r.Dx())*float64(s.Align)/2, Centre(r).Y}, text, s)
}

// Paragraph draws wrapped text from the top of r. Text that is too long is
// set smaller, and then cut short.
func (c Canvas) Paragraph(r image.Rectangle, text string, s Style) {
	smallest := s.Size * smallestShare
	lines := s.Wrap(text, float64(r.Dx()))
	for len(lines)*s.LineHeight() > r.Dy() && s.Size-1 >= smallest {
		s.Size--
		lines = s.Wrap(text, float64(r.Dx()))
	}
	if room := max(1, r.Dy()/max(1, s.LineHeight())); len(lines) > room {
		lines = append(lines[:room-1], lines[room-1]+"…")
	}
	for i, line := range lines {
		top := r.Min.Y + i*s.LineHeight()
		c.Text(image.Rect(r.Min.X, top, r.Max.X, top+s.LineHeight()), line, s)
	}
}
