package device_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"roulette/device"
	"roulette/device/sim"
	"roulette/device/sim/simtest"
	"roulette/engine/settings"
)

func descriptors(t *testing.T) int {
	open, err := os.ReadDir("/proc/self/fd")
	if err != nil {
		t.Fatal(err)
	}
	return len(open)
}

// Twenty devices are each pulled out fifty times while connected, the rings in
// mid-frame. A file opened at that moment stands for the journal: it may get the
// descriptor that the port has just given up, and must get none of its bytes.
func TestAThousandUnplugs(t *testing.T) {
	const devices, unplugs = 20, 50
	folder := t.TempDir()
	simtest.Start(t, settings.Line, 0).Close() // the runtime's poller takes descriptors for good
	goroutines, open := runtime.NumGoroutine(), descriptors(t)

	tests := map[string]func(*testing.T){}
	for i := range devices {
		protocol := settings.Protocols[i%len(settings.Protocols)]
		tests[fmt.Sprint(protocol, i)] = func(t *testing.T) {
			random := rand.New(rand.NewPCG(uint64(i), 1))
			display := simtest.Start(t, protocol, 0)
			link := start(t, display.Config(), spinning())
			bystander := filepath.Join(folder, fmt.Sprint(i))
			for range unplugs {
				faults := await(t, link, device.Connected).Faults
				time.Sleep(time.Duration(random.IntN(40_000)) * time.Microsecond)
				display.Switch(sim.Unplugged, true)
				simtest.Until(t, "the loss is noticed", func() bool { return link.Status().Faults > faults })
				file, err := os.OpenFile(bystander, os.O_RDWR|os.O_CREATE, 0o600)
				if err != nil {
					t.Fatal(err)
				}
				time.Sleep(time.Duration(random.IntN(10_000)) * time.Microsecond)
				display.Switch(sim.Unplugged, false)
				file.Close()
			}
			link.Play(result(23))
			display.Await(23)
			if stray, err := os.ReadFile(bystander); err != nil || len(stray) > 0 {
				t.Errorf("another file was sent %q (%v)", stray, err)
			}
		}
	}
	together(t, tests)
	simtest.Until(t, "no goroutine or descriptor is left over", func() bool {
		return runtime.NumGoroutine() <= goroutines && descriptors(t) <= open
	})
}
