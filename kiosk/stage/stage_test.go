package stage_test

import (
	"bytes"
	"image"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"roulette/kiosk/paint"
	"roulette/kiosk/screentest"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
)

func TestMain(m *testing.M) { screentest.Main(m) }

func showing(screen stage.Screen) *stage.Stage {
	s := stage.New()
	s.Show(screen)
	return s
}

type patch struct {
	r      image.Rectangle
	colour paint.Color
}

type patches []patch

func (p *patches) draw(f *stage.Frame) {
	for _, patch := range *p {
		f.Fill(patch.r, patch.colour)
	}
}

func (p *patches) shuffle(random *rand.Rand, size image.Point) {
	corner := func() (int, int) { return random.IntN(size.X+40) - 20, random.IntN(size.Y+40) - 20 }
	x, y := corner()
	fresh := patch{image.Rect(x, y, x+random.IntN(size.X/2), y+random.IntN(size.Y/2)), paint.Hex(random.Uint32()).Fade(0.5 + random.Float64())}
	if len(*p) < 6 {
		*p = append(*p, fresh)
		return
	}
	i, j := random.IntN(len(*p)), random.IntN(len(*p))
	switch random.IntN(4) {
	case 0:
		*p = slices.Insert(*p, i, fresh)
	case 1:
		*p = slices.Insert(*p, i, (*p)[j])
	case 2:
		(*p)[i], (*p)[j] = (*p)[j], (*p)[i]
	default:
		*p = slices.Delete(*p, min(i, j), max(i, j))
	}
}

func TestRepaintingDamageMatchesPaintingAfresh(t *testing.T) {
	random, size := rand.New(rand.NewPCG(1, 2)), image.Pt(160, 90)
	var scene patches
	s := showing(scene.draw)
	for step := range 2000 {
		for range 1 + random.IntN(3) {
			scene.shuffle(random, size)
		}
		s.Redraw()
		if !bytes.Equal(s.Render(size).Pix, showing(scene.draw).Render(size).Pix) {
			t.Fatalf("step %d left stale pixels", step)
		}
	}
}

func TestTheWindowShowsExactlyThePicture(t *testing.T) {
	random, size := rand.New(rand.NewPCG(3, 4)), image.Pt(1023, 601)
	var scene patches
	screen := screentest.Open(t, showing(scene.draw), size)
	for step := range 8 {
		screen.Do(func() { scene.shuffle(random, size) })
		if !bytes.Equal(screen.Picture().(*image.RGBA).Pix, showing(scene.draw).Render(size).Pix) {
			t.Fatalf("step %d: the window differs from the picture", step)
		}
	}
}

func TestAnIdleStageDoesNothingUntilItsWakeUp(t *testing.T) {
	now, size := time.Unix(0, 0), image.Pt(160, 90)
	frames, paints := 0, 0
	s := showing(func(f *stage.Frame) {
		frames++
		f.Draw(f.Bounds, "still", func(paint.Canvas) { paints++ })
		f.WakeAt(f.Now.Add(time.Second))
	})
	s.Clock = func() time.Time { return now }
	for range 150 {
		s.Render(size)
		now = now.Add(10 * time.Millisecond)
	}
	if frames != 2 || paints != 1 {
		t.Errorf("%d frames and %d paints, want 2 and 1", frames, paints)
	}
	s.SetPalette(theme.HighContrast)
	if s.Render(size); paints != 2 {
		t.Error("a new palette repainted nothing")
	}
}

func TestATapNeedsItsControlFromPressToRelease(t *testing.T) {
	label, taps, releases := "No more bets", 0, 0
	screen := screentest.Offscreen(t, showing(func(f *stage.Frame) {
		f.Control(image.Rect(100, 100, 200, 200), stage.Control{Label: label, Tap: func() { taps++ }, Release: func(image.Point) { releases++ }})
	}), image.Pt(1280, 720))
	inside := image.Pt(195, 150)
	screen.Press(inside)
	screen.Release(image.Pt(210, 150))
	screen.Press(inside)
	screen.Release(image.Pt(400, 150))
	screen.Press(inside)
	screen.Do(func() { label = "Spin" })
	screen.Release(inside)
	if taps != 1 || releases != 3 {
		t.Errorf("%d taps and %d releases, want 1 and 3", taps, releases)
	}
}

func TestWorkAndItsAnswersKeepTheirOrder(t *testing.T) {
	s := stage.New()
	var answers []int
	for i := range 500 {
		s.Go(func() func() { return func() { answers = append(answers, i) } })
	}
	screentest.Offscreen(t, s, image.Pt(16, 9)).Settle()
	if len(answers) != 500 || !slices.IsSorted(answers) {
		t.Errorf("answers came as %v", answers)
	}
}
