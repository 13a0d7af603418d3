// Package spin says where the rotor and the ball are at any moment of a spin.
// It is a pure function of wheel, pocket and progress, so a screen and a ring of
// lights that share a clock show the same ball.
//
// Angles are in turns, clockwise from the top. The rotor starts and ends every
// spin with zero at the top. So it never jumps between rounds, and at rest each
// pocket lies beside its own light on a fixed ring.
package spin

import (
	"math"
	"time"

	"roulette/engine/rules"
)

// The moments of a spin, as progress from 0 to 1.
const (
	Drop   = 0.54 // the ball leaves the track
	Strike = 0.66 // it meets the frets
	Rest   = 0.88 // it lies in its pocket and rides with the rotor
)

const (
	rotorTurns = 2
	ballLaps   = 7 // whole laps of the rotor, before the part that depends on the pocket
	hops       = 4
)

// Pose is the wheel at one moment.
type Pose struct {
	Rotor  float64 // the angle of zero's pocket, from 0 up to 1
	Ball   float64 // the ball's angle, from 0 up to 1
	Reach  float64 // the ball's distance out: 1 on the track, 0 in a pocket
	Height float64 // how high it bounces, from 0 to 1
}

// Progress is how far a spin that runs from start to landing has come, from 0 to 1.
func Progress(start, landing, now time.Time) float64 {
	if !now.Before(landing) {
		return 1
	}
	if now.Before(start) {
		return 0
	}
	return float64(now.Sub(start)) / float64(landing.Sub(start))
}

// At returns the pose of a spin that ends in pocket p.
func At(w rules.Wheel, p rules.Pocket, progress float64) Pose {
	t := min(max(progress, 0), 1)
	home := float64(w.Position(p)) / float64(w.Size())
	// The ball always leaves from the top, and only the length of its run differs.
	left := max(0, 1-t/Rest)
	ahead := (ballLaps + 1 - home) * left * left
	pose := Pose{Rotor: fraction(rotorTurns * coast(t))}
	switch {
	case t < Drop:
		pose.Reach = 1
	case t < Strike:
		fall := (t - Drop) / (Strike - Drop)
		pose.Reach = 1 - fall*fall
	case t < Rest:
		// Each hop is lower and shorter than the last, and is knocked a little off course.
		settled := (t - Strike) / (Rest - Strike)
		swing := math.Sin(hops * math.Pi * hop(settled))
		pose.Height = math.Abs(swing) * (1 - settled)
		pose.Reach = 0.55 * pose.Height * (1 - settled/2)
		ahead += 0.03 * swing * (1 - settled)
	}
	pose.Ball = fraction(pose.Rotor + home + ahead)
	return pose
}

// Knocks counts the times the ball has struck the frets by that progress.
func Knocks(progress float64) int {
	if progress < Strike {
		return 0
	}
	return 1 + int(hops*hop(min(1, (progress-Strike)/(Rest-Strike))))
}

// Over returns the pocket of the turning rotor that lies under the ball.
func (p Pose) Over(w rules.Wheel) rules.Pocket {
	return w.Order()[nearest(p.Ball-p.Rotor, w.Size())]
}

// Position returns the place nearest the ball on a fixed ring of n places,
// counted clockwise from the top. With a place for each pocket it is an index
// into the wheel's order, and a spin ends on the position of its pocket.
func (p Pose) Position(n int) int { return nearest(p.Ball, n) }

// coast rises from 0 to 1 like a rotor that is pushed and then left to run down.
func coast(t float64) float64 {
	const drag = 2.5
	return 1 - math.Pow(1-t, drag)*(1+drag*t)
}

func hop(settled float64) float64 { return settled * (1 + settled) / 2 }

func nearest(turns float64, n int) int { return int(math.Round(fraction(turns)*float64(n))) % n }

func fraction(turns float64) float64 { return turns - math.Floor(turns) }
