package spin

import (
	"math"
	"testing"
	"time"

	"roulette/engine/rules"
)

const steps = 2000

func eachPocket(check func(rules.Wheel, rules.Pocket)) {
	for _, w := range []rules.Wheel{rules.European, rules.American} {
		for _, p := range w.Order() {
			check(w, p)
		}
	}
}

// turned is the shortest way from one angle to another.
func turned(from, to float64) float64 { return math.Remainder(to-from, 1) }

func TestBallRestsInThePaidPocket(t *testing.T) {
	eachPocket(func(w rules.Wheel, p rules.Pocket) {
		for _, progress := range []float64{Rest, 0.95, 1, 7} {
			if pose := At(w, p, progress); pose.Over(w) != p || pose.Reach != 0 || pose.Height != 0 {
				t.Errorf("%s %s at %v: over %s, %+v", w, p, progress, pose.Over(w), pose)
			}
		}
		if got := At(w, p, 1).Position(w.Size()); w.Order()[got] != p {
			t.Errorf("%s %s: the ring ends on %s", w, p, w.Order()[got])
		}
	})
}

func TestEverySpinStartsAlikeAndEndsWhereTheRotorStarted(t *testing.T) {
	eachPocket(func(w rules.Wheel, p rules.Pocket) {
		first, last := At(w, p, 0), At(w, p, 1)
		if first.Rotor != 0 || last.Rotor != 0 || math.Abs(turned(0, first.Ball)) > 1e-9 {
			t.Errorf("%s %s: from %+v to %+v", w, p, first, last)
		}
	})
}

func TestBallRunsAgainstTheRotorSlowsAndBounces(t *testing.T) {
	eachPocket(func(w rules.Wheel, p rules.Pocket) {
		before, pace, bounces := At(w, p, 0), math.Inf(1), 0
		rising := false
		for i := 1; i <= steps; i++ {
			progress := float64(i) / steps
			pose := At(w, p, progress)
			rotor, ball := turned(before.Rotor, pose.Rotor), turned(before.Ball, pose.Ball)
			if rotor < -1e-12 || math.Abs(ball) > 0.01 || math.Abs(pose.Reach-before.Reach) > 0.02 {
				t.Fatalf("%s %s at %v: a jump from %+v to %+v", w, p, progress, before, pose)
			}
			if progress < Drop {
				if ball >= 0 || -ball > pace {
					t.Fatalf("%s %s at %v: the ball moves by %v after %v", w, p, progress, ball, -pace)
				}
				pace = -ball
			}
			if rising && pose.Height < before.Height {
				bounces++
			}
			before, rising = pose, pose.Height > before.Height
		}
		if bounces != hops {
			t.Errorf("%s %s: %d bounces", w, p, bounces)
		}
	})
	if Knocks(Drop) != 0 || Knocks(Strike) != 1 || Knocks(1) != hops+1 {
		t.Errorf("knocks: %d, %d, %d", Knocks(Drop), Knocks(Strike), Knocks(1))
	}
}

func TestProgress(t *testing.T) {
	start := time.Unix(100, 0)
	for seconds, want := range map[int64]float64{99: 0, 100: 0, 102: 0.25, 108: 1, 200: 1} {
		if got := Progress(start, start.Add(8*time.Second), time.Unix(seconds, 0)); got != want {
			t.Errorf("at %d: %v, want %v", seconds, got, want)
		}
	}
	if got := Progress(start, start, start); got != 1 {
		t.Errorf("a spin that takes no time: %v", got)
	}
}
