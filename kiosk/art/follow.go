package art

import (
	"image"
	"time"

	"roulette/engine/rules"
	"roulette/engine/spin"
	"roulette/engine/table"
	"roulette/kiosk/paint"
	"roulette/kiosk/stage"
)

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
