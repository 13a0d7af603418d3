package art

import (
	"image"
	"time"

	"roulette/engine/rules"
	"roulette/engine/spin"
	"roulette/engine/table"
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

// WheelView shows a wheel that follows the round. A screen keeps one; its zero value is ready.
type WheelView struct{ wheel *Wheel }

// Prepare returns the wheel for that place, making it only if it is new.
func (v *WheelView) Prepare(f *stage.Frame, r image.Rectangle, kind rules.Wheel) *Wheel {
	if w := v.wheel; w == nil || w.kind != kind || w.bowl.Rect != r || w.palette != f.Palette {
		v.wheel = NewWheel(kind, r, f.Palette)
	}
	return v.wheel
}

// Draw adds the whole wheel as it is now, by the table's clock. With still set,
// nothing moves and the ball is out of sight until it lands.
func (v *WheelView) Draw(f *stage.Frame, r image.Rectangle, s *table.Snapshot, now time.Time, still bool) {
	type bowlKey *Wheel
	w := v.Prepare(f, r, s.Settings.Wheel)
	f.Draw(r, bowlKey(w), w.Bowl)
	w.Follow(f, s, now, still)
}

// exposure is how long a streak the moving ball leaves.
const exposure = 30 * time.Millisecond

// Follow adds the parts that move, over a bowl that is already there.
func (w *Wheel) Follow(f *stage.Frame, s *table.Snapshot, now time.Time, still bool) {
	type rotorKey struct {
		wheel *Wheel
		turns float64
	}
	type ballKey struct{ earlier, pose spin.Pose }
	type resultKey rules.Pocket
	var ball ballKey
	landed := s.Phase == table.Landed && s.Last != nil && w.kind.Has(s.Last.Pocket)
	shown := true
	switch {
	case s.Phase == table.Spinning && !still:
		progress := spin.Progress(s.Since, s.Until, now)
		ball = ballKey{spin.At(w.kind, s.Ball, spin.Progress(s.Since, s.Until, now.Add(-exposure))), spin.At(w.kind, s.Ball, progress)}
		if progress < 1 {
			f.Animate()
		}
	case landed:
		ball.pose = spin.At(w.kind, s.Last.Pocket, 1)
	case s.Phase == table.Open && len(s.History) > 0 && w.kind.Has(s.History[0]):
		ball.pose = spin.At(w.kind, s.History[0], 1)
	default:
		shown = false
	}
	f.Draw(paint.Around(w.centre, rotorRadius*w.radius), rotorKey{w, ball.pose.Rotor}, func(c paint.Canvas) { w.Rotor(c, ball.pose.Rotor) })
	if landed {
		f.Draw(w.Moving(), resultKey(s.Last.Pocket), func(c paint.Canvas) { w.Result(c, s.Last.Pocket) })
	}
	if !shown {
		return
	}
	if ball.pose.Reach < 0.6 {
		ball.earlier = ball.pose
	}
	reach := 3.2 * ballRadius * w.radius
	f.Draw(paint.Around(w.BallAt(ball.pose), reach).Union(paint.Around(w.BallAt(ball.earlier), reach)), ball, func(c paint.Canvas) {
		if ball.earlier != ball.pose {
			w.Streak(c, ball.earlier, ball.pose)
		}
		w.Ball(c, ball.pose)
	})
}

// Panel is a box that floats over the felt and casts a shadow on it.
func Panel(f *stage.Frame, r image.Rectangle, fill, edge paint.Color) {
	type shadowKey struct{}
	f.Draw(f.Inset(r, -10), shadowKey{}, func(c paint.Canvas) { c.Glow(r, theme.Radius*f.Unit, 9*f.Unit, black.Fade(0.4)) })
	f.Box(r, theme.Radius, fill, edge)
}
