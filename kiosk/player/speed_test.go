//go:build linux

package player

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"

	"roulette/engine/rules"
	"roulette/engine/settings"
	"roulette/engine/table"
	"roulette/kiosk/stage"
)

// hundredChips opens a real window, and puts a stack on each of a hundred bets.
func hundredChips(t testing.TB, size image.Point, change func(*settings.Settings)) *game {
	g := newGame(t, setup{size: size, window: true, change: change})
	g.send(g.seats, table.Place{Turn: g.snapshot().Turn(1), Chips: hundredBets()})
	g.catchUp()
	return g
}

func hundredBets() (slip rules.Slip) {
	for _, bet := range rules.European.Bets()[:100] {
		slip = append(slip, rules.Wager{Bet: bet, Amount: 200})
	}
	return slip
}

func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only on a bad argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// watch waits, and returns the frames a second and the share of one core that were used meanwhile.
func watch(frames *atomic.Int64, lasts time.Duration) (rate, load float64) {
	time.Sleep(time.Second)
	count, used, start := frames.Load(), processorTime(), time.Now()
	time.Sleep(lasts)
	took := time.Since(start).Seconds()
	return float64(frames.Load()-count) / took, (processorTime() - used).Seconds() / took
}

func residentMB(t testing.TB) float64 {
	statm, err := os.ReadFile("/proc/self/statm")
	var size, resident int
	if err == nil {
		_, err = fmt.Sscan(string(statm), &size, &resident)
	}
	if err != nil {
		t.Fatal(err)
	}
	return float64(resident*os.Getpagesize()) / 1e6
}

func plainWindow(size image.Point, content fyne.CanvasObject) (closeWindow func()) {
	var window fyne.Window
	fyne.DoAndWait(func() {
		window = fyne.CurrentApp().NewWindow("baseline")
		window.SetPadded(false)
		window.SetContent(content)
		window.Resize(fyne.NewSize(float32(size.X), float32(size.Y)))
		window.Show()
	})
	return func() { fyne.DoAndWait(window.Close) }
}

// plainScene is the table as one would first build it in Fyne: a raster wheel over
// a picture that fills the window, with 50 cells, 50 labels and 100 chips as objects.
func plainScene(size image.Point, frames *atomic.Int64) (closeWindow func()) {
	scale := float32(size.X) / 1920
	scene := container.NewWithoutLayout()
	add := func(object fyne.CanvasObject, x, y, w, h int) {
		object.Move(fyne.NewPos(scale*float32(x), scale*float32(y)))
		object.Resize(fyne.NewSize(scale*float32(w), scale*float32(h)))
		scene.Objects = append(scene.Objects, object)
	}
	felt := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(felt, felt.Rect, image.NewUniform(color.RGBA{G: 90, A: 255}), image.Point{}, draw.Src)
	add(&canvas.Image{Image: felt, ScaleMode: canvas.ImageScalePixels}, 0, 0, 1920, 1080)
	for i := range 50 {
		add(canvas.NewRectangle(color.RGBA{R: 180, A: 255}), 640+i%13*92, 400+i/13*110, 88, 106)
		add(canvas.NewText(strconv.Itoa(i), color.White), 670+i%13*92, 440+i/13*110, 40, 30)
	}
	for i := range 100 {
		add(canvas.NewCircle(color.RGBA{B: 200, A: 255}), 640+i%20*58, 410+i/20*86, 54, 54)
	}
	rotor := image.NewRGBA(image.Rect(0, 0, int(520*scale), int(520*scale)))
	wheel := canvas.NewRaster(func(int, int) image.Image {
		draw.Draw(rotor, rotor.Rect, image.NewUniform(color.RGBA{R: uint8(frames.Add(1)), A: 255}), image.Point{}, draw.Src)
		return rotor
	})
	add(wheel, 30, 120, 520, 520)
	closeScene := plainWindow(size, scene)
	turning := fyne.NewAnimation(time.Hour, func(float32) { wheel.Refresh() })
	fyne.DoAndWait(turning.Start)
	return func() {
		fyne.DoAndWait(turning.Stop)
		closeScene()
	}
}

// BenchmarkFrames turns the wheel with a hundred chips down. Fyne draws at most 60 frames a second.
func BenchmarkFrames(b *testing.B) {
	for _, size := range []image.Point{hd, {1920, 1080}} {
		b.Run(fmt.Sprintf("%dx%d", size.X, size.Y), func(b *testing.B) {
			debug.FreeOSMemory() // of the windows before this one
			g := hundredChips(b, size, nil)
			g.tap("Ready")
			g.until(table.Spinning)
			g.runClock()
			rate, load := watch(&g.frames, 4*time.Second)
			b.ReportMetric(residentMB(b), "MB")
			fyne.DoAndWait(func() { g.Stage.Show(func(*stage.Frame) {}) })

			var frames atomic.Int64
			defer plainScene(size, &frames)()
			plainRate, plainLoad := watch(&frames, 3*time.Second)
			b.ReportMetric(rate, "fps")
			b.ReportMetric(1000*load/rate, "cpu-ms/frame")
			b.ReportMetric(plainRate, "baseline-fps")
			b.ReportMetric(1000*plainLoad/plainRate, "baseline-cpu-ms/frame")
			b.ReportMetric(rate/plainRate, "x-baseline")
			// Fyne draws at most 60 frames a second, so on a quick machine only this ratio tells them apart.
			b.ReportMetric(plainLoad/plainRate/(load/rate), "x-frames-per-cpu")
		})
	}
}

// BenchmarkFingerToChip lifts the X server's pointer, and times how long the
// server takes to hold the pixels of the stack's new value.
func BenchmarkFingerToChip(b *testing.B) {
	const taps, frame = 120, time.Second / 60
	for _, size := range []image.Point{hd, {1920, 1080}} {
		b.Run(fmt.Sprintf("%dx%d", size.X, size.Y), func(b *testing.B) {
			g := hundredChips(b, size, nil)
			g.tap("Chip 1")
			server, err := xgb.NewConn()
			g.must(err)
			defer server.Close()
			g.must(xtest.Init(server))
			root := xproto.Setup(server).DefaultScreen(server).Root
			pointer := func(event, button byte, at image.Point) {
				g.must(xtest.FakeInputChecked(server, event, button, 0, root, int16(at.X), int16(at.Y), 0).Check())
			}
			look := func(at image.Point) []byte {
				reply, err := xproto.GetImage(server, xproto.ImageFormatZPixmap, xproto.Drawable(root), int16(at.X-6), int16(at.Y-10), 12, 10, math.MaxUint32).Reply()
				g.must(err)
				return reply.Data
			}
			var waits []time.Duration
			for i := range taps {
				at := g.spot(strconv.Itoa(1 + i%36))
				pointer(xproto.MotionNotify, 0, at)
				pointer(xproto.ButtonPress, 1, at)
				time.Sleep(4*frame + frame*time.Duration(i%10)/10) // lift at every point of a frame
				before, lifted := look(at), time.Now()
				pointer(xproto.ButtonRelease, 1, at)
				for bytes.Equal(before, look(at)) {
					if time.Sleep(time.Millisecond); time.Since(lifted) > 10*time.Second {
						b.Fatal("the chip was never drawn")
					}
				}
				waits = append(waits, time.Since(lifted))
			}
			if g.catchUp(); g.snapshot().Seats[0].Slip.Total() != hundredBets().Total()+100*taps {
				b.Fatal("a tap was lost")
			}
			slices.Sort(waits)
			b.ReportMetric(float64(waits[taps/2])/float64(frame), "p50-frames")
			b.ReportMetric(float64(waits[taps*99/100])/float64(frame), "p99-frames")
		})
	}
}

// BenchmarkIdle compares a table that waits for the croupier with an empty Fyne window.
func BenchmarkIdle(b *testing.B) {
	size := image.Pt(1920, 1080)
	closeEmpty := plainWindow(size, container.NewWithoutLayout())
	_, empty := watch(new(atomic.Int64), 5*time.Second)
	closeEmpty()
	g := hundredChips(b, size, func(s *settings.Settings) { s.Pace.Timer = false })
	g.runClock()
	_, idle := watch(&g.frames, 5*time.Second)
	b.ReportMetric(100*idle, "cpu-%")
	b.ReportMetric(100*empty, "baseline-cpu-%")
	b.ReportMetric(100*(idle-empty), "points-over-baseline")
}

func TestSoakMemoryStaysFlat(t *testing.T) {
	rounds := 10
	if os.Getenv("ROULETTE_SOAK") == "1" {
		rounds = 10_000
	}
	g := newGame(t, setup{window: true})
	heapMB := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / 1e6
	}
	var early, earlyResident float64
	for round := range rounds {
		if round == rounds/5 {
			early, earlyResident = heapMB(), residentMB(t)
		}
		if g.snapshot().Seats[0].Balance < hundredBets().Total() {
			g.send(g.seats, table.TopUp{Seat: 1})
		}
		g.send(g.seats, table.Place{Turn: g.snapshot().Turn(1), Chips: hundredBets()})
		g.send(g.seats, table.Ready{Turn: g.snapshot().Turn(1)})
		g.until(table.Open)
	}
	late, resident := heapMB(), residentMB(t)
	t.Logf("over %d rounds the heap went from %.1f to %.1f MB, and the process from %.0f to %.0f MB", rounds, early, late, earlyResident, resident)
	if late > early+3 {
		t.Error("the heap grew")
	}
	if rounds > 10 && (resident > 250 || resident > earlyResident+25) {
		t.Error("the process is too large, or grew")
	}
}
