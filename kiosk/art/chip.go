package art

import (
	"image"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	lru "github.com/hashicorp/golang-lru/v2"

	"roulette/engine/money"
	"roulette/engine/rules"
	"roulette/kiosk/layout"
	"roulette/kiosk/paint"
	"roulette/kiosk/theme"
)

// Stack is chips on one spot. Stacks are comparable.
type Stack struct {
	At      paint.Point // the middle of the lowest chip
	Radius  float64
	Colour  paint.Color
	Height  int    // in chips
	Value   string // on the top chip
	Tag     string // the bet's name, if the stack stands on its label
	TagInk  paint.Color
	Ghostly bool // not yet, or no longer, in play
}

const (
	tallest   = 4
	thickness = 0.12 // of a chip, in radii
)

// NewStack returns the stack of a wager, coloured as the largest chip in it.
func NewStack(cloth layout.Cloth, w rules.Wager, chips []money.Amount, currency money.Currency, p *theme.Palette) Stack {
	s := Stack{At: cloth.Spot(w.Bet), Radius: math.Round(cloth.ChipRadius(w.Bet)), Value: ChipValue(w.Amount, currency)}
	rest, largest := w.Amount, 0
	for nth, chip := range slices.Backward(chips) {
		if rest >= chip && s.Height == 0 {
			largest = nth
		}
		s.Height, rest = min(tallest, s.Height+int(rest/chip)), rest%chip
	}
	s.Colour = ChipColour(chips, largest, currency)
	switch w.Bet.Kind() {
	case rules.Straight:
		s.Tag, s.TagInk = clothLabel(w.Bet), PocketColour(p, w.Bet.Mask().Pockets()[0])
	case rules.Column, rules.EvenMoney:
		s.Tag, s.TagInk = clothLabel(w.Bet), p.FeltEdge
		if isColour(w.Bet) {
			s.TagInk = PocketColour(p, w.Bet.Mask().Pockets()[0])
		}
	}
	return s
}

// customary are the values that have a colour of their own, in the order of theme.ChipColours.
var customary = []money.Amount{1, 5, 10, 25, 100, 500, 1000}

// ChipColour is the colour of a table's nth chip: the one that players know its
// value by, or else one that no other chip at the table has.
func ChipColour(chips []money.Amount, nth int, currency money.Currency) paint.Color {
	unit := max(currency.Unit(), 100) // a currency with no decimals counts in hundreds
	custom := func(chip money.Amount) int {
		return slices.IndexFunc(customary, func(value money.Amount) bool { return value*unit == chip })
	}
	if own := custom(chips[nth]); own >= 0 {
		return theme.ChipColours[own]
	}
	ahead := 0 // the smaller chips that took a spare colour
	for _, chip := range chips[:nth] {
		if custom(chip) < 0 {
			ahead++
		}
	}
	for i, colour := range slices.Backward(theme.ChipColours) {
		if slices.ContainsFunc(chips, func(chip money.Amount) bool { return custom(chip) == i }) {
			continue
		}
		if ahead == 0 {
			return colour
		}
		ahead--
	}
	return theme.ChipColours[0]
}

// ChipValue writes an amount as short as it can be without rounding: 2.5, 125, 5K.
func ChipValue(a money.Amount, currency money.Currency) string {
	if thousand := 1000 * currency.Unit(); a >= thousand && a%(thousand/10) == 0 {
		return trimZeros(money.Credits.Plain(a*100/thousand)) + "K"
	}
	return trimZeros(currency.Plain(a))
}

func trimZeros(figure string) string {
	if strings.Contains(figure, ".") {
		return strings.TrimSuffix(strings.TrimRight(figure, "0"), ".")
	}
	return figure
}

// Bounds holds the stack, its tag and its shadow.
func (s Stack) Bounds() image.Rectangle {
	return paint.Around(s.At, 1.3*s.Radius+2).Union(paint.Around(s.At.Polar(0.6*s.Radius, 0), s.Radius+2)).Union(s.tagBox().Inset(-1))
}

func (s Stack) tagBox() image.Rectangle {
	at, half := s.At.Polar(1.12*s.Radius, math.Pi), s.Radius*(0.26+0.2*float64(max(2, utf8.RuneCountInString(s.Tag))))
	return image.Rect(int(at.X-half), int(at.Y-0.38*s.Radius), int(at.X+half)+1, int(at.Y+0.38*s.Radius)+1)
}

// Paint draws the stack.
func (s Stack) Paint(c paint.Canvas) {
	sprite := chipSprite(chipKey{s.Radius, s.Colour, min(max(s.Height, 1), tallest), s.Ghostly})
	base := image.Pt(int(math.Round(s.At.X)), int(math.Round(s.At.Y)))
	c.Sprite(sprite, base.Add(sprite.Rect.Min))
	top := paint.Pt(float64(base.X), float64(base.Y)-rise(s.Radius, min(max(s.Height, 1), tallest)-1))
	style := paint.Style{Font: theme.Bold, Size: 0.8 * s.Radius, Color: paint.Hex(0x17140f), Align: paint.Middle, Spacing: -0.02}
	if width := style.Width(s.Value); width > 1.22*s.Radius {
		style.Size = math.Floor(2*style.Size*1.22*s.Radius/width) / 2
	}
	c.TextAt(top, s.Value, style)
	if s.Tag != "" {
		box := s.tagBox()
		c.Box(box, s.Radius, s.TagInk)
		c.Outline(box, s.Radius, max(1, s.Radius/22), white.Fade(0.75))
		c.Text(box, s.Tag, paint.Style{Font: theme.Bold, Size: math.Round(0.6 * s.Radius), Color: white, Align: paint.Middle})
	}
}

func rise(radius float64, chips int) float64 { return float64(chips) * math.Round(thickness*radius) }

type chipKey struct {
	radius  float64
	colour  paint.Color
	height  int
	ghostly bool
}

// A hundred stacks share a few dozen pictures.
var chipSprites, _ = lru.New[chipKey, *image.RGBA](384)

// chipSprite is drawn round the origin, without its value.
func chipSprite(key chipKey) *image.RGBA {
	if sprite, ok := chipSprites.Get(key); ok {
		return sprite
	}
	r := key.radius
	c := paint.New(Stack{Radius: r}.Bounds())
	shadow(c, paint.Pt(0.05*r, 0.16*r), 0.8*r, 1.14*r, 0.6)
	for level := range key.height {
		at, turn := paint.Pt(0, -rise(r, level)), 0.37*float64(key.height-1-level)
		side := at.Add(paint.Pt(0, rise(r, 1)))
		c.Disc(side, r, inserts(side, r, turn, key.colour, 0.42))
		c.Disc(at, r, inserts(at, r, turn, key.colour, 0))
		c.Ring(at, r-max(0.7, r/28), r, black.Fade(0.35))
	}
	top := paint.Pt(0, -rise(r, key.height-1))
	c.Disc(top, 0.77*r, key.colour)
	c.Disc(top, 0.69*r, black.Fade(0.3))
	c.Disc(top, 0.66*r, paint.Linear(top.Polar(r, -0.5), top.Polar(r, math.Pi-0.5), white, theme.Standard.Ivory.Darker(0.14)))
	c.Ring(top, 0.69*r, r, paint.Linear(top.Polar(r, -0.5), top.Polar(r, math.Pi-0.5), white.Fade(0.2), white.Fade(0), black.Fade(0), black.Fade(0.2)))
	if key.ghostly {
		for i, v := range c.Image.Pix {
			c.Image.Pix[i] = uint8(int(v) * 3 / 5)
		}
	}
	chipSprites.Add(key, c.Image)
	return c.Image
}

// inserts is the clay of a chip with the pale blocks round its edge.
func inserts(centre paint.Point, radius, turn float64, clay paint.Color, shade float64) paint.Ink {
	const blocks = 8
	block := theme.Standard.Ivory
	if int(clay.R)+2*int(clay.G)+int(clay.B) > 720 { // pale clay takes dark blocks
		block = clay.Darker(0.65)
	}
	return paint.Shader(func(at paint.Point) paint.Color {
		angle := math.Atan2(at.X-centre.X, at.Y-centre.Y) + turn
		fromBlock := math.Abs(math.Remainder(angle, 2*math.Pi/blocks)) * radius
		return clay.Mix(block, 0.16*radius+0.5-fromBlock).Darker(shade)
	})
}
