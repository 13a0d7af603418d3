package layout

import (
	"errors"
	"flag"
	"image"
	"math"
	"os"
	"testing"

	"pgregory.net/rapid"

	"roulette/engine/rules"
	"roulette/kiosk/theme"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "36") // a seed on the command line still wins
	os.Exit(m.Run())
}

var wheels = []rules.Wheel{rules.European, rules.American}

func arranged(size image.Point) (Screen, float64) {
	unit := min(float64(max(size.X, size.Y))/1280, float64(min(size.X, size.Y))/720)
	return Arrange(size, unit), unit
}

func anySize(t *rapid.T) image.Point {
	size := image.Pt(rapid.IntRange(1024, 3840).Draw(t, "long"), rapid.IntRange(600, 2160).Draw(t, "short"))
	if rapid.Bool().Draw(t, "turned") {
		return image.Pt(size.Y, size.X)
	}
	return size
}

// checkReach touches the pixel under each bet's chip, and a ring of points round it.
func checkReach(t *rapid.T, cloth Cloth, slack float64) {
	for _, bet := range cloth.Wheel.Bets() {
		spot := cloth.Spot(bet)
		touches := []Point{{X: math.Floor(spot.X) + 0.5, Y: math.Floor(spot.Y) + 0.5}}
		for i := range 8 {
			touches = append(touches, spot.Polar(slack, float64(i)*math.Pi/4))
		}
		for _, touch := range touches {
			if got, _ := cloth.Hit(touch); got != bet {
				t.Fatalf("the chip of %s lies at %v, but a touch at %v means %q", bet, spot, touch, got)
			}
		}
	}
}

func TestEveryBetIsReachedWhereItsChipLies(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		screen, unit := arranged(anySize(t))
		cloth, err := NewCloth(rapid.SampledFrom(wheels).Draw(t, "wheel"), Tilted(screen.Cloth, rapid.Float64Range(0, 60).Draw(t, "tilt")))
		if err != nil {
			t.Fatal(err)
		}
		checkReach(t, cloth, 5*unit)
		for _, bet := range cloth.Wheel.Bets() {
			if spot := cloth.Spot(bet); !fromPixels(screen.Cloth).holds(spot) {
				t.Fatalf("%s lies at %v, outside %v", bet, spot, screen.Cloth)
			}
		}
	})
}

// reach measures the width and height of the touches that mean a bet, through its chip.
func reach(cloth Cloth, bet rules.Bet) (size image.Point) {
	for _, heading := range []Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		for at := cloth.Spot(bet).Add(heading.Mul(0.5)); ; at = at.Add(heading) {
			if got, _ := cloth.Hit(at); got != bet {
				break
			}
			size = size.Add(image.Pt(int(math.Abs(heading.X)), int(math.Abs(heading.Y))))
		}
	}
	return size
}

func TestNoTargetIsSmallAt720p(t *testing.T) {
	screen, _ := arranged(image.Pt(1280, 720))
	for w, least := range map[rules.Wheel]int{rules.European: 28, rules.American: 24} {
		cloth, _ := NewCloth(w, Tilted(screen.Cloth, 20))
		for _, bet := range w.Bets() {
			if size := reach(cloth, bet); min(size.X, size.Y) < least || max(size.X, size.Y) < 30 {
				t.Errorf("%s: the target of %s measures %v", w, bet, size)
			}
		}
	}
}

func TestCalibratedClothIsReachedToo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		corners := Corners(image.Rect(300, 300, 1600, 850))
		for i := range corners {
			corners[i] = corners[i].Add(Point{X: rapid.Float64Range(-120, 120).Draw(t, "x"), Y: rapid.Float64Range(-120, 120).Draw(t, "y")})
		}
		cloth, err := NewCloth(rapid.SampledFrom(wheels).Draw(t, "wheel"), corners)
		if err != nil {
			t.Fatal(err)
		}
		checkReach(t, cloth, 3)
		for i, corner := range (rect{W: planWidth, H: planHeight}).corners() {
			if got := cloth.Apply(corner); got.Sub(corners[i]).Len() > 1e-6 {
				t.Fatalf("corner %d is at %v, want %v", i, got, corners[i])
			}
		}
	})
}

func TestFoldedCornersAreRefused(t *testing.T) {
	square := Corners(image.Rect(0, 0, 900, 400))
	for name, corners := range map[string]Quad{
		"none":       {},
		"crossed":    {square[0], square[2], square[1], square[3]},
		"dented":     {square[0], square[1], {X: 100, Y: 50}, square[3]},
		"in a line":  {square[0], {X: 450}, square[1], square[3]},
		"not a spot": {square[0], {X: math.NaN()}, square[2], square[3]},
	} {
		if _, err := NewCloth(rules.European, corners); !errors.Is(err, ErrFolded) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

// The places here are read off a printed layout, not worked out from the masks.
func TestTouchesMeanWhatACroupierWouldSay(t *testing.T) {
	for _, c := range []struct {
		wheel rules.Wheel
		x, y  float64
		want  string
	}{
		{rules.European, 0.5, 1.5, "0"}, {rules.European, 1.5, 2.5, "1"}, {rules.European, 12.5, 0.5, "36"},
		{rules.European, 7.2, 1.5, "17/20"}, {rules.European, 6.5, 0.8, "17/18"}, {rules.European, 10.2, 1.8, "25/26/28/29"},
		{rules.European, 5.5, 3.2, "13/14/15"}, {rules.European, 2, 3, "1/2/3/4/5/6"}, {rules.European, 1, 3, "0/1/2/3"},
		{rules.European, 1, 0.5, "0/3"}, {rules.European, 1, 2, "0/1/2"}, {rules.European, 13.5, 2.5, "column1"},
		{rules.European, 11, 3.5, "dozen3"}, {rules.European, 6, 4.2, "red"}, {rules.European, 12, 4.2, "high"},
		{rules.European, 0.5, 4, ""}, {rules.European, 5, -0.1, ""},
		{rules.American, 0.5, 0.7, "00"}, {rules.American, 0.5, 2.3, "0"}, {rules.American, 0.4, 1.5, "0/00"},
		{rules.American, 1, 1.5, "0/00/2"}, {rules.American, 1, 1.25, "00/2"}, {rules.American, 1, 3, "0/00/1/2/3"},
	} {
		for _, area := range []image.Rectangle{image.Rect(0, 0, 1400, 500), image.Rect(0, 0, 500, 1400)} {
			cloth, _ := NewCloth(c.wheel, Tilted(area, 30))
			if got, _ := cloth.Hit(cloth.Apply(Point{X: c.x, Y: c.y})); got.String() != c.want {
				t.Errorf("%s at %v,%v: %q, want %q", c.wheel, c.x, c.y, got, c.want)
			}
		}
	}
}

func TestRacetrackHasEveryPocketAndSector(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		screen, _ := arranged(anySize(t))
		track := Track{rapid.SampledFrom(wheels).Draw(t, "wheel"), screen.Track}
		patches := track.Patches()
		if want := map[rules.Wheel]int{rules.European: 41, rules.American: 38}[track.Wheel]; len(patches) != want {
			t.Fatalf("%d patches", len(patches))
		}
		patch := rapid.SampledFrom(patches).Draw(t, "patch")
		if got, _ := track.Hit(patch.Middle); got.Label != patch.Label {
			t.Fatalf("a touch on %s means %q", patch.Label, got.Label)
		}
	})
}

func TestSectorsLieBesideTheirOwnNumbers(t *testing.T) {
	track := Track{rules.European, image.Rect(0, 0, 1000, 200)}
	for _, p := range track.Patches()[:37] {
		spine := Point{X: min(max(p.Middle.X, 100), 900), Y: 100}
		inward := spine.Sub(p.Middle)
		sector, _ := track.Hit(p.Middle.Add(inward.Mul((track.Lane()/2 + 3) / inward.Len())))
		if sector.Sector == "" || !sector.Call(rules.European, 0).Mask().Has(p.Pocket) {
			t.Errorf("%s lies beside %q", p.Pocket, sector.Label)
		}
	}
}

func TestPartsFitAndDoNotOverlap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := anySize(t)
		s, unit := arranged(size)
		parts := []image.Rectangle{s.Top, s.Wheel, s.Proof, s.Track, s.Calls, s.Notice, s.Cloth, s.Seat, s.Purse, s.Actions, s.Go}
		for i, part := range parts {
			if part.Empty() || !part.Inset(1).In(image.Rectangle{Max: size}) {
				t.Fatalf("part %d is at %v", i, part)
			}
			for j, other := range parts[:i] {
				if part.Inset(1).Overlaps(other) {
					t.Fatalf("part %d at %v overlaps part %d at %v", i, part, j, other)
				}
			}
		}
		for _, button := range []image.Rectangle{s.Seat, s.Actions, s.Go, s.Purse} {
			if float64(min(button.Dx(), button.Dy())) < theme.Finger*unit {
				t.Fatalf("%v is too small for a finger", button)
			}
		}
	})
}

func TestArrowKeysReachEveryBet(t *testing.T) {
	for _, w := range wheels {
		for _, area := range []image.Rectangle{image.Rect(0, 0, 1400, 500), image.Rect(0, 0, 500, 1400)} {
			cloth, _ := NewCloth(w, Corners(area))
			reached := map[rules.Bet]bool{}
			var walk func(rules.Bet)
			walk = func(from rules.Bet) {
				reached[from] = true
				for _, heading := range []image.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
					next := cloth.Step(from, heading)
					if moved := cloth.Spot(next).Sub(cloth.Spot(from)); moved.X*float64(heading.X)+moved.Y*float64(heading.Y) < 0 {
						t.Errorf("%v from %s goes back, to %s", heading, from, next)
					}
					if !reached[next] {
						walk(next)
					}
				}
			}
			if walk(w.Bets()[17]); len(reached) != len(w.Bets()) {
				t.Errorf("%s in %v: %d of %d bets", w, area, len(reached), len(w.Bets()))
			}
		}
	}
}
