package hub_test

import (
	"context"
	"os"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/creack/pty"

	"roulette/device"
	"roulette/device/adalight"
	"roulette/device/hub"
	"roulette/device/sim"
	"roulette/device/sim/simtest"
	"roulette/engine/rules"
	"roulette/engine/settings"
	"roulette/engine/table"
)

// fed is a table whose snapshots the benchmark publishes, so that it knows when.
type fed chan *table.Snapshot

func (f fed) Watch(context.Context) <-chan *table.Snapshot         { return f }
func (fed) Do(context.Context, table.Request) (table.Reply, error) { return table.Reply{}, nil }

// arrivals returns a bare pseudo-terminal, and the time of each read from it.
func arrivals(b *testing.B) (*os.File, <-chan time.Time) {
	far, near, err := pty.Open()
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { near.Close() })
	times := make(chan time.Time, 1024)
	go func() {
		defer far.Close()
		for buffer := make([]byte, 4096); ; times <- time.Now() {
			if _, err := far.Read(buffer); err != nil {
				return
			}
		}
	}()
	return near, times
}

// firstByte times 300 sends, each on a line that has had time to fall idle.
func firstByte(times <-chan time.Time, send func(i int)) (median, p99 time.Duration) {
	var delays []time.Duration
	for i := range 300 {
		time.Sleep(15 * time.Millisecond)
		for len(times) > 0 {
			<-times
		}
		sent := time.Now()
		send(i)
		delays = append(delays, (<-times).Sub(sent))
	}
	slices.Sort(delays)
	return delays[len(delays)/2], delays[len(delays)*99/100]
}

func BenchmarkSnapshotToFirstByte(b *testing.B) {
	for _, protocol := range []settings.Protocol{settings.Adalight, settings.Line} {
		b.Run(string(protocol), func(b *testing.B) {
			port, times := arrivals(b)
			s, snapshots := settings.Practice(), make(fed)
			s.Devices = []settings.Device{{Name: "display", Protocol: protocol, Port: port.Name()}}
			h := hub.Start(snapshots, b.TempDir())
			publish := func(i int) {
				snapshots <- &table.Snapshot{Settings: s, Phase: table.Open, History: []rules.Pocket{rules.Pocket(i % 37)}}
			}
			publish(36)
			time.Sleep(200 * time.Millisecond)
			median, p99 := firstByte(times, publish)
			close(snapshots)
			h.Close()
			_, bare := firstByte(times, func(int) {
				if _, err := port.Write([]byte{0}); err != nil {
					b.Fatal(err)
				}
			})
			b.ReportMetric(median.Seconds()*1000, "median-ms")
			b.ReportMetric(p99.Seconds()*1000, "p99-ms")
			b.ReportMetric(float64(p99)/float64(bare), "x-bare-write-p99")
		})
	}
}

// BenchmarkRingFrameRate counts the frames that a simulated ring shows while the ball runs.
func BenchmarkRingFrameRate(b *testing.B) {
	for _, c := range []struct {
		name       string
		leds, baud int
	}{{"37-LEDs-115200", 37, 115200}, {"144-LEDs-115200", 144, 115200}, {"144-LEDs-1000000", 144, 1_000_000}} {
		b.Run(c.name, func(b *testing.B) {
			line := device.Line{Baud: c.baud, Framing: "8N1"}
			ring, err := sim.Start(sim.Options{Protocol: adalight.Protocol, Line: line})
			if err != nil {
				b.Fatal(err)
			}
			defer ring.Close()
			config := device.Config{Protocol: adalight.Protocol, Port: ring.Port(), Line: line, Ring: device.Ring{LEDs: c.leds, Brightness: 50}}
			flight := device.Flight{Start: time.Now(), Landing: time.Now().Add(7 * time.Second)}
			link := device.Start(config, device.Show{Scene: device.Scene{Phase: device.Spinning}, Flight: flight})
			defer link.Stop()
			simtest.Until(b, "the ball runs", func() bool { return ring.View().Frames > 0 })
			before, began := ring.View().Frames, time.Now()
			time.Sleep(3 * time.Second)
			rate := float64(ring.View().Frames-before) / time.Since(began).Seconds()
			b.ReportMetric(rate, "frames/s")
			b.ReportMetric(100*rate*line.Time(adalight.FrameSize(c.leds)).Seconds(), "%-of-line")
		})
	}
}

// BenchmarkRoundWithStalledDevices plays on two tables by turns, so that both see the same disk.
func BenchmarkRoundWithStalledDevices(b *testing.B) {
	bare, stalled := open(b, table.Options{Unpaced: true}), open(b, table.Options{Unpaced: true}, everyKind(b, sim.Stalled)...)
	bare.hub.Close()
	simtest.Until(b, "all are stalled", func() bool {
		return !slices.ContainsFunc(stalled.hub.Links(), func(l *device.Link) bool { return l.Status().State != device.Stalled })
	})
	var times [2][]time.Duration
	for i := range 1600 {
		began := time.Now()
		[]*room{bare, stalled}[i%2].spin()
		times[i%2] = append(times[i%2], time.Since(began))
	}
	median := func(d []time.Duration) float64 { return slices.Sorted(slices.Values(d))[len(d)/2].Seconds() }
	b.ReportMetric(1000*median(times[1]), "round-ms")
	b.ReportMetric(median(times[1])/median(times[0]), "x-no-devices")
}

// BenchmarkRecovery changes the result while a display is faulty, and times how
// long after the fault's end the display shows it. It reports the worst case.
func BenchmarkRecovery(b *testing.B) {
	result := func(p rules.Pocket) device.Show {
		return device.Show{Scene: device.Scene{Phase: device.Result, Pocket: p}}
	}
	var cases sync.WaitGroup
	delays := make(chan time.Duration, 32)
	for _, fault := range []sim.Fault{sim.Unplugged, sim.Reset, sim.Silent, sim.Stalled, sim.Busy} {
		for _, display := range everyKind(b, 0) {
			link := device.Start(display.Config(), result(32))
			defer link.Stop()
			display.Await(32)
			cases.Go(func() {
				time.Sleep(time.Second) // until a board has answered once
				display.Switch(fault, true)
				link.Play(result(17))
				if fault != sim.Reset {
					time.Sleep(4 * time.Second)
					display.Switch(fault, false)
				}
				simtest.Until(b, "the fault is over", func() bool { return display.View().Faults == 0 })
				ready := time.Now()
				display.Await(17)
				delays <- time.Since(ready)
			})
		}
	}
	cases.Wait()
	var worst time.Duration
	for len(delays) > 0 {
		worst = max(worst, <-delays)
	}
	b.ReportMetric(worst.Seconds(), "worst-s")
}
