package device_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"

	"roulette/device"
	"roulette/device/protocols"
	"roulette/device/sim"
	"roulette/device/sim/simtest"
	"roulette/engine/rules"
	"roulette/engine/settings"
)

func result(p rules.Pocket) device.Show {
	return device.Show{Scene: device.Scene{Phase: device.Result, Pocket: p}}
}

func spinning() device.Show {
	now := time.Now()
	return device.Show{Scene: device.Scene{Phase: device.Spinning}, Flight: device.Flight{Pocket: 8, Start: now, Landing: now.Add(time.Minute)}}
}

func start(t testing.TB, config device.Config, show device.Show) *device.Link {
	link := device.Start(config, show)
	t.Cleanup(link.Stop)
	return link
}

func await(t testing.TB, link *device.Link, state device.State) device.Status {
	t.Helper()
	var status device.Status
	simtest.Until(t, link.Config().Name+" is "+state.String(), func() bool {
		status = link.Status()
		return status.State == state
	})
	return status
}

// together runs subtests that mostly wait all at once; t.Parallel would allow one a core.
func together(t *testing.T, tests map[string]func(*testing.T)) {
	var all sync.WaitGroup
	for name, test := range tests {
		all.Go(func() { t.Run(name, test) })
	}
	all.Wait()
}

func TestEachFaultHasItsStatusAndMendsByItself(t *testing.T) {
	every, answering := settings.Protocols, []settings.Protocol{settings.Alpha, settings.Line}
	tests := map[string]func(*testing.T){}
	for _, c := range []struct {
		fault     sim.Fault
		state     device.State
		protocols []settings.Protocol
	}{
		{sim.Unplugged, device.Unplugged, every},
		{sim.Busy, device.Busy, every},
		{sim.Stalled, device.Stalled, every},
		{sim.Babbling, device.Babbling, every},
		{sim.Silent, device.Silent, answering},
		{sim.Reset, device.Restarted, []settings.Protocol{settings.Adalight, settings.Line}},
	} {
		for _, protocol := range c.protocols {
			tests[string(protocol)+" "+c.fault.String()] = func(t *testing.T) {
				display := simtest.Start(t, protocol, 0)
				link := start(t, display.Config(), result(32))
				display.Await(32)
				if protocol != settings.Adalight {
					simtest.Until(t, "it has answered", func() bool { return link.Status().RoundTrip > 0 })
				}
				if c.fault == sim.Reset {
					time.Sleep(2100 * time.Millisecond) // a greeting soon after opening is no fault
				}
				display.Switch(c.fault, true)
				if status := await(t, link, c.state); status.Detail == "" {
					t.Error("the status gives no advice")
				}
				link.Play(result(17))
				display.Switch(c.fault, false)
				display.Await(17)
				await(t, link, device.Connected)
			}
		}
	}
	together(t, tests)
}

func TestADeviceMissingAtStartIsFound(t *testing.T) {
	display := simtest.Start(t, settings.Line, sim.Unplugged)
	link := start(t, display.Config(), result(0))
	if status := await(t, link, device.Missing); !strings.Contains(status.Detail, display.Port()) {
		t.Errorf("%q does not name the port", status.Detail)
	}
	time.Sleep(300 * time.Millisecond)
	display.Switch(sim.Unplugged, false)
	display.Await(0)
	if faults := link.Status().Faults; faults != 1 {
		t.Errorf("%d faults for one absence", faults)
	}
}

func TestAKernelNameIsFollowedToItsNextName(t *testing.T) {
	root := t.TempDir()
	device.UseRoot(t, root)
	alias := filepath.Join(root, "dev/serial/by-id/usb-ring")
	if err := os.MkdirAll(filepath.Dir(alias), 0o700); err != nil {
		t.Fatal(err)
	}
	first, second := simtest.Start(t, settings.Adalight, 0), simtest.Start(t, settings.Adalight, 0)
	config := first.Config()
	config.Port = first.View().Path
	if err := os.Symlink(first.Port(), alias); err != nil {
		t.Fatal(err)
	}
	start(t, config, result(26))
	first.Await(26)
	first.Close()
	if err := errors.Join(os.Remove(alias), os.Symlink(second.Port(), alias)); err != nil {
		t.Fatal(err)
	}
	second.Await(26)
}

func TestNoPermissionNamesAGroup(t *testing.T) {
	display := simtest.Start(t, settings.Line, sim.Denied)
	path := display.View().Path
	if os.Geteuid() == 0 { // root is never refused
		const nobody = 65534
		if err := syscall.Seteuid(nobody); err != nil {
			t.Skipf("cannot give up root: %v", err)
		}
		defer func() {
			if err := syscall.Seteuid(0); err != nil {
				t.Fatal(err)
			}
		}()
	}
	_, err := device.Open(path, display.Config().Line)
	if fault, _ := errors.AsType[device.Fault](err); fault.State != device.Denied || !strings.Contains(fault.Detail, "Join the group") {
		t.Errorf("got %v", err)
	}
}

func TestAFileIsNeverWrittenTo(t *testing.T) {
	path := filepath.Join(t.TempDir(), "journal.db")
	if err := os.WriteFile(path, []byte("books"), 0o600); err != nil {
		t.Fatal(err)
	}
	await(t, start(t, protocols.Config(settings.Device{Protocol: settings.Adalight, Port: path}, rules.European), result(1)), device.Unusable)
	if content, _ := os.ReadFile(path); string(content) != "books" {
		t.Errorf("the file now holds %q", content)
	}
}

func TestAParkedWriterIsAloneAndClosesItsOwnPort(t *testing.T) {
	// A bare pseudo-terminal that nobody reads, filled by a long ring on a fast line.
	far, near, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	defer far.Close()
	defer near.Close()
	config := protocols.Config(settings.Device{Protocol: settings.Adalight, Port: near.Name(), Baud: 2_000_000, LEDs: 300}, rules.European)
	first := device.Start(config, spinning())
	await(t, first, device.Stalled)
	first.Stop()

	second := start(t, config, result(4))
	await(t, second, device.Busy)
	go func() {
		for buffer := make([]byte, 4096); ; {
			if _, err := far.Read(buffer); err != nil {
				return
			}
		}
	}()
	await(t, second, device.Connected)
}

func TestABadLineIsRightAgainOnceMended(t *testing.T) {
	display := simtest.Start(t, settings.Adalight, sim.Drop|sim.Damage)
	link := start(t, display.Config(), spinning())
	simtest.Until(t, "frames have been lost", func() bool {
		view := display.View()
		return view.Frames > 0 && link.Status().Frames > view.Frames+20
	})
	// Damage can make a byte that changes WLED's baud rate, which only a restart undoes.
	display.Switch(sim.Drop|sim.Damage, false)
	display.Switch(sim.Unplugged, true)
	display.Switch(sim.Unplugged, false)
	link.Play(result(9))
	display.Await(9)
}

func TestTrafficIsDecodedAndSaved(t *testing.T) {
	display := simtest.Start(t, settings.Line, 0)
	link := start(t, display.Config(), result(20))
	var saved bytes.Buffer
	simtest.Until(t, "a line and its answer are in the traffic", func() bool {
		saved.Reset()
		return device.WriteTraffic(&saved, link.Traffic(100)) == nil &&
			strings.Contains(saved.String(), "\tout\tline 1: round 0, 20 black\t0A 52 4C 31") &&
			strings.Contains(saved.String(), "acknowledged\t")
	})
}
