package display

import (
	"image"
	"strings"

	"golang.org/x/image/font/basicfont"

	"roulette/device"
	"roulette/kiosk/paint"
	"roulette/kiosk/stage"
)

// The board's matrix, in dots. A letter and the space after it are 7 wide.
const (
	boardLetters = 19
	letterWidth  = 7
	letterTop    = 1 // the first row of the font that the board shows
	letterRows   = 12
	boardColumns = boardLetters*letterWidth + 1
)

// Board draws a dot-matrix board as wide as fits in r. It has two lines if the face has.
func Board(f *stage.Frame, r image.Rectangle, face device.Face) {
	lines := []string{face.Text}
	if face.Detail != "" {
		lines = append(lines, wholeWords(face.Detail))
	}
	const margin = 3
	rows := len(lines) * letterRows
	pitch := min(float64(r.Dx())/(boardColumns+2*margin), float64(r.Dy())/float64(rows+2*margin))
	panel := f.Centred(r, pitch*(boardColumns+2*margin)/f.Unit, pitch*float64(rows+2*margin)/f.Unit)
	ink := paint.Color(face.Ink)
	f.Says(face.Text)
	type boardKey struct {
		text, detail string
		ink          paint.Color
	}
	f.Draw(panel, boardKey{face.Text, face.Detail, ink}, func(c paint.Canvas) {
		c.Box(panel, 2*pitch, f.Bar.Darker(0.6))
		c.Outline(panel, 2*pitch, f.Unit*2, f.Edge)
		for y := range rows {
			lit := ink
			if y >= letterRows {
				lit = f.Warn
			}
			for x := range boardColumns {
				at := paint.Pt(float64(panel.Min.X)+pitch*(float64(x)+margin+0.5), float64(panel.Min.Y)+pitch*(float64(y)+margin+0.5))
				if dot(lines[y/letterRows], x, y%letterRows) {
					c.Disc(at, 0.9*pitch, lit.Fade(0.18))
					c.Disc(at, 0.46*pitch, lit.Lighter(0.15))
				} else {
					c.Disc(at, 0.34*pitch, f.Card)
				}
			}
		}
	})
}

// wholeWords keeps what fits on the board, and never half a number.
func wholeWords(text string) string {
	if len(text) <= boardLetters {
		return text
	}
	return text[:max(0, strings.LastIndexByte(text[:boardLetters+1], ' '))]
}

// dot reports whether a dot is lit when the text, which is ASCII, is centred on the board.
func dot(text string, x, y int) bool {
	x -= 1 + max(0, boardLetters-len(text))*letterWidth/2
	font := basicfont.Face7x13
	if x < 0 || x/letterWidth >= len(text) || x%letterWidth >= font.Width {
		return false
	}
	glyph := int(text[x/letterWidth]) - ' '
	_, _, _, alpha := font.Mask.At(x%letterWidth, glyph*font.Height+letterTop+y).RGBA()
	return alpha > 0
}
