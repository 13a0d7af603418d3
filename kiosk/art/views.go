package art

import (
	"image"

	"roulette/engine/rules"
	"roulette/kiosk/layout"
	"roulette/kiosk/paint"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
)

// Backdrop keeps an opaque picture that is slow to paint. Its zero value is ready.
type Backdrop[K comparable] struct {
	key     K
	palette *theme.Palette
	picture *image.RGBA
}

// Draw adds the picture to the frame, painting it again only if r, the palette or the key is new.
func (b *Backdrop[K]) Draw(f *stage.Frame, r image.Rectangle, key K, paintAll func(paint.Canvas)) {
	if b.picture == nil || b.picture.Rect != r || b.palette != f.Palette || b.key != key {
		c := paint.New(r)
		paintAll(c)
		*b = Backdrop[K]{key, f.Palette, c.Image}
	}
	picture := b.picture
	f.DrawOpaque(r, picture, func(c paint.Canvas) { c.Copy(picture, r.Min) })
}

// ClothView shows a cloth on felt. A screen keeps one; its zero value is ready.
type ClothView struct{ backdrop Backdrop[layout.Cloth] }

// Draw covers r with felt and prints the cloth on it.
func (v *ClothView) Draw(f *stage.Frame, r image.Rectangle, cloth layout.Cloth) {
	v.backdrop.Draw(f, r, cloth, func(c paint.Canvas) {
		Felt(c, r, f.Palette)
		Cloth(c, cloth, f.Palette)
	})
}

// DrawLights makes the cells of those numbers shine, and those of any other bets given.
func DrawLights(f *stage.Frame, cloth layout.Cloth, numbers rules.Mask, others ...rules.Bet) {
	type lightKey struct {
		cloth layout.Quad
		bet   rules.Bet
	}
	for _, cell := range cloth.Cells() {
		lit := cell.Bet.Kind() == rules.Straight && cell.Bet.Mask()&numbers != 0
		for _, other := range others {
			lit = lit || other == cell.Bet
		}
		if lit {
			f.Draw(CellBounds(cloth, cell), lightKey{cloth.Quad, cell.Bet}, func(c paint.Canvas) { Light(c, cloth, cell, f.Palette) })
		}
	}
}

// Draw adds the stack to the frame.
func (s Stack) Draw(f *stage.Frame) { f.Draw(s.Bounds(), s, s.Paint) }

// DrawMarker stands the marker in the winning number's cell, clear of its numeral and its chips.
func DrawMarker(f *stage.Frame, cloth layout.Cloth, pocket rules.Pocket) {
	type markerKey paint.Point
	if bet, ok := cloth.Wheel.Bet(rules.MaskOf(pocket)); ok {
		radius := cloth.ChipRadius(bet)
		at := cloth.Spot(bet).Polar(1.35*radius, 0)
		if cloth.Upright {
			at = cloth.Spot(bet).Add(paint.Pt(1.4*radius, 0))
		}
		f.Draw(MarkerBounds(at, 0.9*radius), markerKey(at), func(c paint.Canvas) { Marker(c, at, 0.9*radius, f.Palette) })
	}
}

// Panel is a box that floats over the felt and casts a shadow on it.
func Panel(f *stage.Frame, r image.Rectangle, fill, edge paint.Color) {
	type shadowKey struct{}
	f.Draw(f.Inset(r, -10), shadowKey{}, func(c paint.Canvas) { c.Glow(r, theme.Radius*f.Unit, 9*f.Unit, black.Fade(0.4)) })
	f.Box(r, theme.Radius, fill, edge)
}
