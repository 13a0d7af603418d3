package art

import (
	"image"
	"math"
	"testing"

	"roulette/engine/money"
	"roulette/engine/rules"
	"roulette/engine/spin"
	"roulette/kiosk/paint"
	"roulette/kiosk/theme"
)

// numeralAt reads the rotor's numeral at an angle, by matching the picture against each numeral's shape.
func numeralAt(picture *image.RGBA, w *Wheel, angle float64, shapes map[rules.Pocket]*image.RGBA) (best rules.Pocket) {
	middle := w.centre.Polar(w.radius*(pocketsRadius+numbersRadius)/2, angle)
	sin, cos := math.Sincos(angle)
	least := math.Inf(1)
	for pocket, shape := range shapes {
		var unlike float64
		for y := shape.Rect.Min.Y; y < shape.Rect.Max.Y; y++ {
			for x := shape.Rect.Min.X; x < shape.Rect.Max.X; x++ {
				dx, dy := 0.92*(float64(x)+0.5), float64(y)+0.5
				seen := picture.RGBAAt(int(middle.X+dx*cos-dy*sin), int(middle.Y+dx*sin+dy*cos))
				unlike += math.Abs(float64(seen.B) - float64(shape.RGBAAt(x, y).A))
			}
		}
		if unlike < least {
			best, least = pocket, unlike
		}
	}
	return best
}

func TestThePaintedBallLiesBesideThePaidNumeral(t *testing.T) {
	area := image.Rect(10, 20, 610, 620)
	for _, kind := range []rules.Wheel{rules.European, rules.American} {
		w, c := NewWheel(kind, area, theme.Standard), paint.New(area)
		shapes := map[rules.Pocket]*image.RGBA{}
		for _, p := range kind.Order() {
			shape := paint.New(image.Rect(-13, -9, 13, 9))
			shape.Path(paint.Style{Font: theme.Bold, Size: 0.075 * w.radius, Spacing: -0.04}.Outline(p.String()), white)
			shapes[p] = shape.Image
		}
		for _, p := range kind.Order() {
			for _, progress := range []float64{spin.Rest, 1} { // the rotor still turns at the first
				pose := spin.At(kind, p, progress)
				w.Rotor(c, pose.Rotor)
				w.Ball(c, pose)
				ball := w.BallAt(pose)
				angle, distance := bearing(w.centre, ball)
				if seen := c.Image.RGBAAt(int(ball.X), int(ball.Y)); seen.B < 200 || distance < coneRadius*w.radius || distance > pocketsRadius*w.radius {
					t.Errorf("%s %s: no ball in a pocket: %v at %.0f pixels out", kind, p, seen, distance)
				}
				if got := numeralAt(c.Image, w, angle, shapes); got != p {
					t.Errorf("%s at %v: %s is paid, and the ball lies beside %s", kind, progress, p, got)
				}
			}
		}
	}
}

func TestChipValueNeverRounds(t *testing.T) {
	for _, c := range []struct {
		amount   money.Amount
		currency money.Currency
		want     string
	}{
		{500, "EUR", "5"}, {250, "EUR", "2.5"}, {5, "EUR", "0.05"}, {10_000, "EUR", "100"}, {100_000, "EUR", "1K"},
		{150_000, "EUR", "1.5K"}, {125_000, "EUR", "1250"}, {100_050, "EUR", "1000.5"}, {500, "JPY", "500"}, {10_000, "JPY", "10K"}, {1250, "KWD", "1.25"},
	} {
		if got := ChipValue(c.amount, c.currency); got != c.want {
			t.Errorf("%d %s: %q, want %q", c.amount, c.currency, got, c.want)
		}
	}
}

func TestChipsKeepTheirCustomaryColoursAndNeverShareOne(t *testing.T) {
	for _, chips := range [][]money.Amount{{500, 2500}, {50, 100, 200, 500, 1000, 2500, 10000, 100000}, {1, 2, 3, 4, 5, 6, 500, 700}} {
		seen := map[paint.Color]bool{}
		for nth, chip := range chips {
			colour := ChipColour(chips, nth, "EUR")
			if red := theme.ChipColours[1]; seen[colour] || (chip == 500) != (colour == red) {
				t.Errorf("of %v, %d is %v", chips, chip, colour)
			}
			seen[colour] = true
		}
	}
}

func TestAStackOnALabelNamesItsBet(t *testing.T) {
	cloth := TiltedCloth(rules.American, image.Rect(0, 0, 900, 380), 20)
	for _, cell := range cloth.Cells() {
		stack := NewStack(cloth, rules.Wager{Bet: cell.Bet, Amount: 3700}, []money.Amount{100, 500, 2500}, "EUR", theme.Standard)
		covers := stack.At.Sub(cloth.Apply(cell.Middle)).Len() < 2*stack.Radius
		if covers && stack.Tag != clothLabel(cell.Bet) || stack.Value != "37" || stack.Colour != theme.ChipColours[3] {
			t.Errorf("%s: %+v", cell.Bet, stack)
		}
	}
}
