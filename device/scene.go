package device

import (
	"time"

	"roulette/engine/rules"
	"roulette/engine/spin"
)

// Phase is the state of play as the room sees it.
type Phase uint8

// The phases.
const (
	Closed Phase = iota
	Betting
	NoMoreBets
	Spinning
	Result
	Void
	Paused
	Testing
)

// Pattern is a picture that shows a technician whether a display is sound.
type Pattern uint8

// The test patterns. A board names the pattern, in its colour where it can.
const (
	Align Pattern = iota // zero in green, and the next three pockets fading in blue
	AllRed
	AllGreen
	AllBlue
	AllWhite
	Chase // one light walks round
	Dark
)

// Patterns lists the test patterns.
var Patterns = []Pattern{Align, AllRed, AllGreen, AllBlue, AllWhite, Chase, Dark}

func (p Pattern) String() string {
	return [...]string{"align", "red", "green", "blue", "white", "chase", "dark"}[p]
}

// Scene is all that a driver may know at one moment. The pocket of a ball in
// flight is not in it, so no protocol can give a result away.
type Scene struct {
	Wheel   rules.Wheel
	Round   int64
	Phase   Phase
	Seconds int            // left to bet; 0 without a timer
	Ball    float64        // while Spinning: turns clockwise from zero
	Pocket  rules.Pocket   // in Result
	Last    []rules.Pocket // landed pockets, newest first
	Pattern Pattern        // while Testing
}

// Show is a Scene and how it moves on with time.
type Show struct {
	Scene
	Closes time.Time // the end of timed betting, or zero
	Flight Flight    // while Spinning
}

// Flight is a spin whose end is known.
type Flight struct {
	Pocket         rules.Pocket
	Start, Landing time.Time
}

// At returns the scene at that moment. It never lands the ball by the clock:
// the result comes with the table's next snapshot, as it does for the screen.
func (s Show) At(now time.Time) Scene {
	scene := s.Scene
	if left := s.Closes.Sub(now); scene.Phase == Betting && left > 0 {
		scene.Seconds = int((left + time.Second - 1) / time.Second)
	}
	if f := s.Flight; scene.Phase == Spinning {
		scene.Ball = spin.At(scene.Wheel, f.Pocket, spin.Progress(f.Start, f.Landing, now)).Ball
	}
	return scene
}
